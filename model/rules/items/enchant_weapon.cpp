#include "model/question/scenario.h"
#include "model/rules/items/enchanting.h"

namespace farlook::rules {
namespace {

bool is_enchantable_weapon(const ItemKind& kind) {
    return kind.item_class == ItemClass::Weapon || kind.has(ItemFlag::WeaponTool);
}

class EnchantWeapon {
public:
    EnchantWeapon(const Game& game, const Given& given)
        : item_(item_to_enchant(given, is_enchantable_weapon, "a weapon or weapon-tool; try '+5 long sword'")),
          tooth_(&game.item("worm tooth")),
          crysknife_(&game.item("crysknife")),
          scroll_(given.curse_status("scroll")),
          confused_(given.flag("confused")),
          times_(given.tries()),
          names_the_tooth_(game.flag("enchant-weapon/message-names-the-tooth")) {}

    Outcome operator()(Dice& dice) const {
        const Enchanted end = dice.repeat(
            Enchanted::from(item_), times_, {tr("After all the scrolls"), "enchant-weapon/rule"},
            [](const Enchanted& weapon) { return weapon.gone(); },
            [&](const Enchanted& weapon) { return confused_ ? read_confused(dice, weapon) : read(dice, weapon); });
        return enchanted_outcome(end).happen(cursed() ? "became-worm-tooth" : "became-crysknife", end.changed_kind);
    }

private:
    bool cursed() const { return scroll_ == CurseStatus::Cursed; }

    Enchanted read_confused(Dice& dice, Enchanted weapon) const {
        dice.note({tr("Read while confused, the scroll only gives or takes erodeproofing"), "enchant-weapon/confused"});
        weapon.erodeproof = !cursed();
        if (cursed()) {
            dice.say(your_item(*weapon.kind) + " is covered by a mottled purple glow!");
        } else {
            dice.say(your_item(*weapon.kind) + " is covered by a shimmering golden shield!", "erodeproofed");
        }
        return weapon;
    }

    Enchanted read(Dice& dice, Enchanted weapon) const {
        if (weapon.kind == (cursed() ? crysknife_ : tooth_)) {
            return reshaped(dice, weapon);
        }
        if (cursed() && item_.artifact != nullptr &&
            (item_.artifact->has(ArtifactFlag::NotRandom) || item_.artifact->has(ArtifactFlag::RestrictedName))) {
            dice.note({tr("This artifact resists a cursed scroll"), "enchant-weapon/artifact"});
            return weapon;
        }
        const std::string glows = cursed() ? " glows black" : " glows blue";
        if (evaporates(dice, weapon)) {
            dice.say(your_item(*weapon.kind) + " violently" + glows + " for a while and then evaporates.",
                     "evaporated");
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

    bool evaporates(Dice& dice, const Enchanted& weapon) const {
        constexpr int safe_limit = 5;
        if ((cursed() ? -weapon.enchantment : weapon.enchantment) > safe_limit) {
            return dice.chance(2, 3, {tr("A weapon past its safe limit evaporates"), "enchant-weapon/evaporate"});
        }
        const Phrase safe = cursed() ? tr("A weapon is safe down to -%1") : tr("A weapon is safe up to +%1");
        dice.note({safe.arg(safe_limit), "enchant-weapon/evaporate"});
        return false;
    }

    Enchanted reshaped(Dice& dice, Enchanted weapon) const {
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

    Item item_;
    const ItemKind* tooth_;
    const ItemKind* crysknife_;
    CurseStatus scroll_;
    bool confused_;
    Tries times_;
    bool names_the_tooth_;
};

} // namespace

Scenario enchant_weapon() {
    return {
        .name = "enchant-weapon",
        .activity = Activity::Improving,
        .question = tr("What happens to my wielded weapon if I read enchant weapon?"),
        .keywords = {"safe to enchant", "overenchant", "evaporate", "make crysknife", "rustproof weapon"},
        .parameters = {parameter::item("item", tr("Weapon"), is_enchantable_weapon).required("+5 long sword"),
                       parameter::scroll(), parameter::flag("confused", tr("Confused")), parameter::times(10)},
        .events = {{"evaporated", tr("the weapon evaporates"), Severity::Bad},
                   {"became-worm-tooth", tr("the crysknife becomes a worm tooth"), Severity::Bad},
                   {"became-crysknife", tr("the worm tooth becomes a crysknife"), Severity::Good},
                   {"erodeproofed", tr("the weapon ends up erodeproof"), Severity::Good}},
        .otherwise = tr("the weapon survives"),
        .values = enchanted_values(),
        .assumptions = {tr("The weapon is wielded. A stack shares one fate.")},
        .rule = make_rule<EnchantWeapon>,
    };
}

} // namespace farlook::rules
