#include "model/mechanics/zapping/zap.h"

#include "model/mechanics/harm/defences.h"
#include "model/mechanics/striking/weapon_kinds.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> spell_damage_stays_positive{"zapping/spell-damage-is-at-least-one-and-up-to-three-more"};
} // namespace farlook::setting

namespace farlook {

int Zap::empowered(int damage) const {
    if (!is_spell()) {
        return damage;
    }
    const bool refined = her.game()[setting::spell_damage_stays_positive];
    const int intelligence = her.intelligence();
    if (intelligence <= 9) {
        return refined ? std::max(damage - 3, 1) : damage - 3;
    }
    if (intelligence <= 13 || her.level() < 5) {
        return damage;
    }
    return damage + (intelligence <= 18 ? 1 : refined && intelligence == 25 && her.level() >= 14 ? 3 : 2);
}

bool Zap::doubles() const {
    return her.role_is("knight") && std::ranges::any_of(her.pack(), [&](const Item& item) {
               return is_artifact(item, her.role().quest_artifact);
           });
}

Phrase Zapped::describe() const {
    return !hit          ? tr("no hit")
           : target.dead ? tr("it dies")
           : affected    ? tr("it takes effect")
                         : tr("%1 damage").arg(target.damage);
}

bool roll_resistance(Dice& dice, const Zap& zap, Zapped& result) {
    const bool resists = monster_resists(dice, zap.her, zap.quarry.species(), result.target.level,
                                         zap.is_spell() ? ItemClass::Spellbook : ItemClass::Wand);
    result.resisted = result.resisted || resists;
    return resists;
}

void wound(Dice& dice, const Zap& zap, Zapped& result, int damage) {
    if (result.target.dead || damage <= 0) {
        return;
    }
    zap.quarry.wound(dice, result.target, damage);
    if (result.target.dead && zap.distance == 1) {
        suffer_death_blast(dice, zap.her, zap.quarry.species(), result.fate);
    }
}

void slay(Dice& dice, const Zap& zap, Zapped& result) {
    zap.quarry.reveal(dice, result.target);
    wound(dice, zap, result, result.target.hit_points);
}

} // namespace farlook
