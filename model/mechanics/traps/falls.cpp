#include "model/mechanics/harm/defences.h"
#include "model/mechanics/harm/poison.h"
#include "model/mechanics/harm/reverting.h"
#include "model/mechanics/materials.h"
#include "model/mechanics/traps/encounter.h"

namespace farlook::setting {
constexpr Setting<bool> pits_hold_phasers{"traps/pits-hold-phasers"};
constexpr Setting<bool> shafts_hurt{"traps/falling-down-a-shaft-hurts"};
} // namespace farlook::setting

namespace farlook {
namespace {

/// In a pit only a ball that she drags comes after her; down a shaft, any but one that she wields.
void fall_under_ball(TrapEncounter& on, bool shaft) {
    const Character& her = on.her;
    on.go_on();
    const Possession* ball = her.carried("heavy iron ball");
    if (!her.is(Condition::Punished) || on.died() || (ball != nullptr && (!shaft || ball->wielded))) {
        return;
    }
    on.dice.assume(tr("You do not land on the very square where your iron ball lies."));
    if (!on.dice.chance(4, 5, {tr("The iron ball falls on your head"), "traps/ball"})) {
        return;
    }
    const Possession* helmet = her.worn(Slot::Helmet);
    on.injure(helmet != nullptr && is_hard_helmet(on.game(), *helmet->kind)
                  ? 3
                  : on.dice.uniform(25, 31, {tr("Damage from the ball"), "traps/ball"}));
}

void fall_on_wielded_corpse(TrapEncounter& on) {
    for (const Possession* held : {on.her.weapon(), on.her.second_weapon()}) {
        if (is_petrifying_corpse(held)) {
            on.go_on();
            const Stoning stoning = petrify(on.dice, on.her, on.result.health.fate);
            on.result.add(TrapEffect::Polymorphed, stoning == Stoning::BecomesStoneGolem);
        }
    }
}

} // namespace

void pit(TrapEncounter& on) {
    Dice& dice = on.dice;
    if (on.her.form_has(Trait::Clings) && !on.in_sokoban()) {
        dice.note({tr("You cling to the ceiling"), "traps/pit"});
        return;
    }
    if (on.her.is(Condition::Riding)) {
        dice.note({tr("Your steed takes the fall"), "traps/steed"});
    } else {
        const bool spiked = on.trap.kind == TrapKind::SpikedPit && !is_iron_shod(on.her);
        on.injure(dice.uniform(1, spiked ? 10 : 6, {tr("Damage from the fall"), "traps/pit"}));
        on.go_on();
        if (spiked && !on.died() && dice.one_in(6, {tr("The spikes are poisoned"), "traps/pit"})) {
            on.envenom({.rarity = 8});
        }
        fall_under_ball(on, false);
        fall_on_wielded_corpse(on);
    }
    if (!on.over() && (on.game()[setting::pits_hold_phasers] || !on.her.has(Property::Phasing))) {
        on.hold(dice.uniform(2, 7, {tr("How long it holds you"), "traps/pit"}));
    }
}

void land_mine(TrapEncounter& on) {
    if (on.above_it() && !on.dice.one_in(3, {tr("The air currents set it off"), "traps/mine"})) {
        return;
    }
    on.result.add(TrapEffect::WoundedLeg, !on.above_it());
    const int blast = on.dice.uniform(1, 16, {tr("Damage from the blast"), "traps/mine"});
    on.injure(is_iron_shod(on.her) ? (blast + 3) / 4 : blast);
    on.go_on();
    on.trap = {.kind = TrapKind::Pit, .seen = true};
    if (!on.over() && pass_trap(on) == Passing::Caught) {
        pit(on);
    } else {
        harm_own_body(on.her, on.result.health.fate, [&](const Character& own, Fate& fate) {
            TrapEncounter fall{on.dice, own, on.destruction, on.trap};
            fall.result.health.fate = fate;
            if (pass_trap(fall) == Passing::Caught) {
                pit(fall);
            }
            fate = fall.result.health.fate;
        });
    }
}

void hole(TrapEncounter& on) {
    const Character& her = on.her;
    const bool huge = her.form() != nullptr && static_cast<Size>(her.form()->size) >= Size::Huge;
    if (!on.in_sokoban() && (her.is_airborne() || her.form_has(Trait::Clings) || huge)) {
        on.dice.note({tr("You do not fall through"), "traps/hole"});
        return;
    }
    int& levels = on.result.levels;
    levels = on.dice.merge({tr("How many levels you fall"), "traps/shaft"}, [&] {
        int fallen = 1;
        while (her.depth() + fallen < on.trap.bottom && on.dice.one_in(4, {tr("The shaft goes on"), "traps/shaft"})) {
            ++fallen;
        }
        return fallen;
    });
    on.result.add(TrapEffect::Fell);
    if (on.game()[setting::shafts_hurt] && her.has(Property::Flying)) {
        return;
    }
    fall_under_ball(on, true);
    fall_on_wielded_corpse(on);
    on.go_on();
    if (on.game()[setting::shafts_hurt] && !on.died()) {
        on.injure(on.dice.total(levels, 6, {tr("Damage from the fall"), "traps/landing"}));
    }
}

} // namespace farlook
