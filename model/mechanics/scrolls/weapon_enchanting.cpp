#include "model/mechanics/scrolls/weapon_enchanting.h"

namespace farlook::setting {
constexpr Setting<bool> message_names_the_tooth{"enchant-weapon/message-names-the-tooth"};
} // namespace farlook::setting

namespace farlook {

WeaponEnchanting::WeaponEnchanting(const Game& game, const Artifact* artifact, CurseStatus scroll)
    : artifact_(artifact),
      tooth_(&game.item("worm tooth")),
      crysknife_(&game.item("crysknife")),
      scroll_(scroll),
      names_the_tooth_(game[setting::message_names_the_tooth]) {}

Enchanted WeaponEnchanting::read_confused(Dice& dice, Enchanted weapon) const {
    dice.note({tr("Read while confused, the scroll only gives or takes erodeproofing"), "enchant-weapon/confused"});
    weapon.erodeproof = !cursed();
    if (cursed()) {
        dice.say(your_item(*weapon.kind) + " is covered by a mottled purple glow!");
    } else {
        dice.say(your_item(*weapon.kind) + " is covered by a shimmering golden shield!", "erodeproofed");
    }
    return weapon;
}

Enchanted WeaponEnchanting::read(Dice& dice, Enchanted weapon) const {
    if (weapon.kind == (cursed() ? crysknife_ : tooth_)) {
        return reshaped(dice, weapon);
    }
    if (cursed() && artifact_ != nullptr &&
        (artifact_->has(ArtifactFlag::NotRandom) || artifact_->has(ArtifactFlag::RestrictedName))) {
        dice.note({tr("This artifact resists a cursed scroll"), "enchant-weapon/artifact"});
        return weapon;
    }
    const std::string glows = cursed() ? " glows black" : " glows blue";
    if (evaporates(dice, weapon)) {
        dice.say(your_item(*weapon.kind) + " violently" + glows + " for a while and then evaporates.", "evaporated");
        return weapon.evaporated();
    }
    const int points = points_by_thirds(dice, scroll_, weapon.enchantment, "enchant-weapon/points");
    dice.say(your_item(*weapon.kind) + (points == 0 ? " violently" : "") + glows +
             (points * points == 1 ? " for a moment." : " for a while."));
    weapon.enchantment += points;
    if (points > 0) {
        weapon.uncurse();
    }
    return weapon;
}

bool WeaponEnchanting::evaporates(Dice& dice, const Enchanted& weapon) const {
    if ((cursed() ? -weapon.enchantment : weapon.enchantment) > safe_limit) {
        return dice.chance(2, 3, {tr("A weapon past its safe limit evaporates"), "enchant-weapon/evaporate"});
    }
    const Phrase safe = cursed() ? tr("A weapon is safe down to -%1") : tr("A weapon is safe up to +%1");
    dice.note({safe.arg(safe_limit), "enchant-weapon/evaporate"});
    return false;
}

Enchanted WeaponEnchanting::reshaped(Dice& dice, Enchanted weapon) const {
    dice.note({tr("The scroll changes its kind and leaves its enchantment"),
               cursed() ? "enchant-weapon/worm-tooth" : "enchant-weapon/crysknife"});
    dice.say((names_the_tooth_ ? your_item(*weapon.kind) + " is much" : "Your weapon seems") +
                 (cursed() ? " duller now." : " sharper now."),
             cursed() ? "became-worm-tooth" : "became-crysknife");
    weapon.kind = cursed() ? tooth_ : crysknife_;
    weapon.changed_kind = true;
    weapon.erodeproof = false;
    if (!cursed()) {
        weapon.uncurse();
    }
    return weapon;
}

} // namespace farlook
