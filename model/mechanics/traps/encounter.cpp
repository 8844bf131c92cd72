#include "model/mechanics/traps/encounter.h"

#include "model/text/strings.h"

namespace farlook::setting {
constexpr Setting<bool> iron_shoes_foil_traps{"traps/iron-footwear-foils-some"};
constexpr Setting<bool> poison_outlasts_saving{"traps/poison-can-kill-again-after-life-saving"};
constexpr Setting<bool> floor_traps_need_weight{"traps/floor-traps-ignore-the-airborne"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool is_pit(TrapKind kind) {
    return kind == TrapKind::Pit || kind == TrapKind::SpikedPit;
}

bool is_in_the_floor(TrapKind kind) {
    return kind <= TrapKind::TrapDoor;
}

} // namespace

bool TrapEncounter::in_sokoban() const {
    return her.branch() == "sokoban";
}

bool is_iron_shod(const Character& her) {
    const Possession* boots = her.worn(Slot::Boots);
    return boots != nullptr && boots->kind->material == Material::Iron && her.game()[setting::iron_shoes_foil_traps];
}

void TrapEncounter::hurt(int damage) {
    farlook::hurt(dice, her, result.health.fate, damage);
}

void TrapEncounter::injure(int damage) {
    hurt(after_half_physical(her, damage));
}

void TrapEncounter::go_on() {
    if (result.health.fate.end == Fate::End::LifeSaved && !when_saved && her.form() == nullptr) {
        when_saved = result;
        revive(dice, her, result.health.fate, maximum_hit_points(her, result.health));
    }
}

void TrapEncounter::hold(int turns) {
    result.turns = turns;
    result.add(TrapEffect::Held, turns > 0);
}

void TrapEncounter::envenom(const Poison& dose) {
    if (!when_saved || game()[setting::poison_outlasts_saving]) {
        result.add(TrapEffect::Poisoned, poison(dice, her, result.health, dose));
    }
}

Passing pass_trap(TrapEncounter& on) {
    const TrapKind kind = on.trap.kind;
    const bool opening = is_pit(kind) || kind == TrapKind::Hole;
    if (on.trap.forced || ((opening || kind == TrapKind::TrapDoor) && on.in_sokoban())) {
        return Passing::Caught;
    }
    const bool avoidable =
        on.game()[setting::floor_traps_need_weight] ? is_in_the_floor(kind) : opening || kind == TrapKind::Bear;
    if (avoidable && on.her.is_airborne()) {
        on.dice.note({tr("In the air, you pass over it"), "traps/escape"});
        return Passing::Above;
    }
    if (!on.trap.seen || kind == TrapKind::AntiMagic || on.her.has(Property::Fumbling)) {
        return Passing::Caught;
    }
    const bool clings = is_pit(kind) && on.her.form_has(Trait::Clings);
    return clings || on.dice.one_in(5, {tr("You escape a trap that you know of"), "traps/escape"}) ? Passing::Escaped
                                                                                                   : Passing::Caught;
}

} // namespace farlook
