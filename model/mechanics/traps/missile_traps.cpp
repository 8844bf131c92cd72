#include "model/mechanics/generation/new_condition.h"
#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/harm/poison.h"
#include "model/mechanics/materials.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/traps/encounter.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> trap_missiles_are_halved{"traps/missiles-are-halved-as-physical"};
constexpr Setting<bool> trap_missiles_may_be_eroded{"traps/missiles-may-be-eroded"};
constexpr Setting<bool> darts_keep_own_poison{"traps/darts-keep-their-own-poison"};
constexpr Setting<bool> rocks_pass_through_xorns{"traps/rocks-pass-through-phasers"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool runs_out(TrapEncounter& on) {
    const bool empty =
        on.trap.sprung && on.trap.seen && on.dice.one_in(15, {tr("The trap has run out"), "traps/arrow"});
    on.result.add(TrapEffect::RanOut, empty);
    return empty;
}

bool missile_hits(TrapEncounter& on, int skill) {
    const bool hit = on.dice.chance(on.her.armor_class() + skill - 1, 20, {tr("It hits you"), "traps/hit"});
    on.result.add(TrapEffect::Hit, hit);
    return hit;
}

bool strikes_steed(TrapEncounter& on) {
    return on.her.is(Condition::Riding) && on.dice.one_in(2, {tr("It is shot at your steed"), "traps/steed"});
}

bool rock_passes_through(const TrapEncounter& on) {
    return on.her.form() != nullptr && passes_through_rock(*on.her.form()) &&
           on.game()[setting::rocks_pass_through_xorns];
}

int roll_missile_erosion(Dice& dice) {
    const Why why{tr("How eroded it is"), "traps/missile"};
    const auto one_kind = [&] {
        int degree = 0;
        while (degree < 3 && dice.one_in(degree == 0 ? 80 : 9, why)) {
            ++degree;
        }
        return degree;
    };
    return dice.merge(why, [&] {
        if (dice.one_in(100, {tr("It is proof against erosion"), why.source})) {
            return 0;
        }
        const int rust = one_kind();
        return std::max(rust, one_kind());
    });
}

int roll_missile_damage(TrapEncounter& on, const ItemKind& kind) {
    Dice& dice = on.dice;
    const Character& her = on.her;
    const Why why{tr("Its damage"), "traps/missile"};
    const bool large = her.form() != nullptr && is_big(*her.form());
    return dice.merge(why, [&] {
        int damage = dice.uniform(1, large ? kind.large_die : kind.small_die, why);
        if (kind.item_class != ItemClass::Weapon) {
            return damage;
        }
        const NewCondition condition = dice.merge({tr("It is a new one"), why.source}, [&] {
            return new_condition(dice, ConditionRecipe(on.game(), kind), her.level());
        });
        damage = std::max(damage + condition.enchantment, 0);
        if (condition.curse_status == CurseStatus::Blessed && her.form() != nullptr && hates_blessings(*her.form())) {
            damage += dice.uniform(1, 4, {tr("Its blessing burns your form"), why.source});
        }
        if (damage > 0 && on.game()[setting::trap_missiles_may_be_eroded]) {
            damage = std::max(damage - roll_missile_erosion(dice), 1);
        }
        return damage;
    });
}

void strike_with(TrapEncounter& on, std::string_view missile) {
    const int damage = roll_missile_damage(on, on.game().item(missile));
    const bool halved = on.game()[setting::trap_missiles_are_halved] && on.her.has(Property::HalfPhysicalDamage);
    on.hurt(halved ? (damage + 1) / 2 : damage);
}

} // namespace

void arrow_trap(TrapEncounter& on) {
    if (!runs_out(on) && !strikes_steed(on) && missile_hits(on, 8)) {
        strike_with(on, "arrow");
    }
}

void dart_trap(TrapEncounter& on) {
    if (runs_out(on) || strikes_steed(on) || !missile_hits(on, 7)) {
        return;
    }
    strike_with(on, "dart");
    on.go_on();
    const Why why{tr("The dart is poisoned"), "traps/dart"};
    if (!on.died() &&
        (on.dice.one_in(6, why) || (on.game()[setting::darts_keep_own_poison] && on.dice.one_in(100, why)))) {
        on.envenom({Attribute::Constitution, 10, Poison::Carrier::Missile});
    }
}

void falling_rock_trap(TrapEncounter& on) {
    if (runs_out(on)) {
        return;
    }
    const Possession* helmet = on.her.worn(Slot::Helmet);
    const bool passes = rock_passes_through(on);
    if (helmet != nullptr && (passes || is_hard_helmet(on.game(), *helmet->kind))) {
        on.dice.note({tr("Your helmet takes the blow"), "traps/rock"});
        on.injure(2);
    } else if (!passes) {
        on.injure(on.dice.total(2, 6, {tr("Damage from the rock"), "traps/rock"}));
    }
}

void rolling_boulder_trap(TrapEncounter& on) {
    on.dice.note({{}, "traps/boulder"});
    if (!rock_passes_through(on) && missile_hits(on, 9)) {
        strike_with(on, "boulder");
    }
}

} // namespace farlook
