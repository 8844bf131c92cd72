#include "model/mechanics/water/drawbridge.h"

#include "model/character/conferred.h"
#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/harm/reverting.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/water/lava.h"

namespace farlook::setting {
constexpr Setting<bool> restful_sleep_is_helpless{"drawbridge/restful-sleep-counts-as-asleep"};
constexpr Setting<int> most_chains{"drawbridge/most-chains"};
constexpr Setting<bool> chains_are_halved{"drawbridge/half-physical-damage-covers-chains"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool dodges_bridge(Dice& dice, const BridgeVictim& victim, bool sheltered_by_water) {
    const int eighths = victim.winged && !victim.helpless ? 5 : victim.levitates ? 3 : sheltered_by_water ? 2 : 0;
    return victim.passes_through || dice.chance(eighths, 8, {tr("The bridge misses"), "drawbridge/miss"});
}

bool jumps_clear(Dice& dice, const BridgeVictim& victim, bool at_portcullis) {
    const int tenths = 4 - (victim.confused ? 2 : 0) - (victim.stunned ? 3 : 0) - (at_portcullis ? 2 : 0);
    return dice.chance(victim.helpless || victim.cannot_jump ? 0 : tenths, 10,
                       {tr("A jump gets clear"), "drawbridge/jump"});
}

BridgeEnd over_liquid(const BridgeVictim& victim) {
    return victim.airborne ? BridgeEnd::Safe : BridgeEnd::FellIn;
}

BridgeEnd meet_closing_bridge(Dice& dice, const BridgeVictim& victim, const BridgeEvent& event) {
    const bool lasts = victim.bodiless || victim.airborne || (event.over_lava ? victim.likes_lava : victim.swims);
    if (victim.passes_through) {
        return lasts && !event.at_portcullis ? over_liquid(victim) : BridgeEnd::Safe;
    }
    // To be missed by the portcullis is no help: it is still a wall.
    if (!event.at_portcullis && dodges_bridge(dice, victim, false)) {
        return lasts ? over_liquid(victim) : BridgeEnd::Killed;
    }
    if (!jumps_clear(dice, victim, event.at_portcullis)) {
        return BridgeEnd::Killed;
    }
    if (!lasts && !victim.is_hero) {
        dice.note({tr("It cannot live in what lies below"), "drawbridge/survive"});
        return BridgeEnd::Killed;
    }
    return over_liquid(victim);
}

} // namespace

BridgeVictim BridgeVictim::of(const Game& game, const Species& species) {
    const bool bodiless = is_bodiless(species);
    const bool floats = form_properties(game, species).has(Property::Levitation);
    return {.passes_through = bodiless || species.has(Trait::Phases),
            .bodiless = bodiless,
            .winged = species.has(Trait::Flies),
            .airborne = floats || species.has(Trait::Flies),
            .levitates = floats,
            .swims = species.has(Trait::Swims),
            .likes_lava = is_at_home_in_lava(species),
            .cannot_jump = species.speed == 0};
}

BridgeVictim BridgeVictim::of(const Character& her, bool asleep) {
    BridgeVictim victim = her.form() != nullptr ? of(her.game(), *her.form()) : BridgeVictim();
    victim.is_hero = true;
    victim.passes_through = victim.passes_through || her.has(Property::Phasing);
    victim.airborne = her.is_airborne();
    victim.levitates = her.has(Property::Levitation);
    victim.swims = her.has(Property::WaterWalking) || her.has(Property::Swimming) || her.breathes_water();
    victim.helpless = her.game()[setting::restful_sleep_is_helpless]
                          ? her.has(Property::RestfulSleep)
                          : asleep || her.is(Condition::Asleep) || her.is(Condition::Unconscious);
    victim.cannot_jump = her.has(Property::Fumbling);
    victim.confused = her.is_confused();
    victim.stunned = her.is_stunned();
    return victim;
}

BridgeEnd meet_drawbridge(Dice& dice, const BridgeVictim& victim, const BridgeEvent& event) {
    if (victim.passes_through) {
        dice.note({tr("Bridge and portcullis pass through what can walk through walls"), "drawbridge/pass"});
    }
    if (event.action == BridgeEvent::Action::Close) {
        return meet_closing_bridge(dice, victim, event);
    }
    if (event.action == BridgeEvent::Action::Open) {
        return dodges_bridge(dice, victim, false) ? BridgeEnd::Safe : BridgeEnd::Killed;
    }
    if (event.at_portcullis) {
        dice.note({tr("Nothing solid in the gateway outlives the debris"), "drawbridge/debris"});
        return victim.passes_through ? BridgeEnd::Safe : BridgeEnd::Killed;
    }
    return dodges_bridge(dice, victim, !event.over_lava) ? over_liquid(victim) : BridgeEnd::Killed;
}

void suffer_flying_chains(Dice& dice, const Character& her, Fate& fate) {
    const int most = her.game()[setting::most_chains];
    const auto harm = [&](int roll) {
        return her.game()[setting::chains_are_halved] ? after_half_physical(her, roll + 1) : roll + 1;
    };
    if (most == 0) {
        return;
    }
    her.note_harm(most * harm(4));
    if (most * harm(4) < her.hit_points()) {
        return;
    }
    const Why why{tr("Flying chains"), "drawbridge/chains"};
    const int aim = her.armor_class() + (her.form() != nullptr && is_big(*her.form()) ? 8 : 7);
    const int own_aim = in_own_form(her).armor_class() + 7;
    const auto one_chain = [&](Fate before) {
        // It must start on the other square, and take the one direction in eight.
        if (dice.one_in(16, {tr("A chain flies at you"), "drawbridge/chains"}) &&
            dice.chance(before.lost_form ? own_aim : aim, 20, {tr("It hits"), "drawbridge/chains"})) {
            hurt(dice, her, before, harm(dice.uniform(1, 4, why)));
        }
        return before;
    };
    fate = dice.merge(why, [&] {
        return dice.repeat(
            fate, dice.uniform(0, most, why), why, [](const Fate& now) { return now.is_dead(); }, one_chain);
    });
}

} // namespace farlook
