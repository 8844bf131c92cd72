#include "model/mechanics/mauling/handlers.h"

#include "model/mechanics/mauling/grip.h"
#include "model/mechanics/striking/knockback.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/weapon_rolls.h"

#include <algorithm>

namespace farlook {
namespace {

/// Null unless this attack is made with a weapon whose damage counts.
const Item* weapon_in(const Assault& assault) {
    const bool armed = assault.attack.kind == AttackKind::Weapon && assault.attack.damage == DamageKind::Physical;
    return armed ? assault.it.weapon() : nullptr;
}

bool mitre_guards(const Assault& assault) {
    const Possession* helmet = assault.her().worn(Slot::Helmet);
    return helmet != nullptr && helmet->artifact != nullptr && helmet->artifact->quest &&
           hates_blessings(assault.it.species()) && assault.her().role().name == helmet->artifact->role;
}

int roll_blow(Assault& assault) {
    const Item* weapon = weapon_in(assault);
    if (weapon == nullptr) {
        return roll_attack_dice(assault);
    }
    if (weapon->is("corpse")) {
        return 1;
    }
    return assault.dice.merge({tr("Its dice and its weapon"), "mauling/physical"}, [&] {
        const int edge =
            roll_weapon_damage(assault.dice, assault.game(), *weapon, {body_of(assault.her()), &assault.her()});
        return std::max(edge + roll_attack_dice(assault), 1);
    });
}

bool can_knock_back(const Assault& assault) {
    const Character& her = assault.her();
    return !assault.it.only_wounds &&
           may_knock_back(her.game(), assault.it.species(), assault.attack.kind, assault.it.weapon(), body_of(her)) &&
           ((!her.wields_artifact("Giantslayer") && her.carried("loadstone") == nullptr) || her.is_airborne() ||
            her.plane() == "air" || (her.plane() == "water" && !her.is(Condition::Submerged)));
}

} // namespace

int roll_attack_dice(Assault& assault) {
    const Attack& attack = assault.attack;
    const bool doubled = assault.it.hour.midnight && assault.it.species().has(Trait::Undead);
    const int count = attack.dice * (doubled ? 2 : 1);
    if (count == 0 || attack.sides == 0) {
        return 0;
    }
    return assault.dice.total(count, attack.sides,
                              {tr("Damage, %1d%2").arg(count).arg(attack.sides), "mauling/damage"});
}

int soften(Assault& assault, int damage) {
    const Character& her = assault.her();
    damage = after_armor_class(assault.dice, her, damage);
    return her.has(Property::HalfPhysicalDamage) || mitre_guards(assault) ? (damage + 1) / 2 : damage;
}

void deal(Assault& assault, Wound wound) {
    if (wound != Wound::None) {
        assault.hurt(soften(assault, roll_blow(assault) / (wound == Wound::Half ? 2 : 1)));
    }
}

Wound strike_plainly(Assault& assault) {
    const Item* weapon = weapon_in(assault);
    if (weapon != nullptr && weapon->is("corpse") && start_stoning(assault)) {
        return Wound::None;
    }
    const bool potent = weapon != nullptr && has_potent_weapon(assault.it);
    const int damage = potent ? suffer_potent_weapon(assault, roll_blow(assault)) : 0;
    if (assault.health.fate.over()) {
        return Wound::None;
    }
    if (can_knock_back(assault) &&
        assault.dice.one_in(knockback_rarity(assault.it.weapon()), {tr("It knocks you back"), "mauling/knockback"})) {
        const Character& her = assault.her();
        assault.got.add(Affliction::KnockedBack);
        assault.footing.held = false;
        assault.footing.apart = !her.is(Condition::Trapped) && !her.is(Condition::Punished);
        assault.got.add(Affliction::Stunned,
                        !her.is_stunned() && assault.dice.one_in(4, {tr("That stuns you"), "mauling/knockback"}));
    }
    if (potent) {
        assault.hurt(soften(assault, damage));
    }
    return potent ? Wound::None : Wound::Full;
}

} // namespace farlook
