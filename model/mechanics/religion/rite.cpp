#include "model/mechanics/religion/rite.h"

#include "model/mechanics/harm/artifact_touch.h"
#include "model/mechanics/harm/defences.h"
#include "model/mechanics/striking/monster_kinds.h"

#include <algorithm>

namespace farlook {
namespace {

void offend_own_god(Dice& dice, const Character& her, const Rite& rite, RiteResult& result) {
    result.standing.anger += 3;
    result.standing.record -= 5;
    result.god_angered = true;
    if (!rite.in_gehennom) {
        result.punishment.suffer(dice, her, result.standing, true);
    }
}

void spill_own_blood(Dice& dice, const Character& her, const Rite& rite, RiteResult& result) {
    dice.note({tr("The corpse is of your own race"), "sacrifice/own-race"});
    const bool chaotic = her.alignment() == Alignment::Chaotic;
    result.altar_lost = !chaotic && rite.altar != Alignment::Unaligned;
    if (rite.altar == Alignment::Chaotic || rite.altar == Alignment::Unaligned) {
        result.standing.change_luck(rite.altar == Alignment::Unaligned ? -2 : chaotic ? 2 : 0);
        result.demon = true;
    } else {
        result.contest.converted = chaotic;
    }
    if (!chaotic) {
        offend_own_god(dice, her, rite, result);
        result.standing.change_luck(-5);
    }
}

void offer_corpse(Dice& dice, const Character& her, const Rite& rite, RiteResult& result) {
    const Offering& offering = rite.offering;
    Standing& standing = result.standing;
    dice.note({tr("The offering is worth %1").arg(offering.value), "sacrifice/value"});
    standing.record = offering.betrays ? -1 : standing.record + offering.record_gained;
    const bool own_god = rite.altar == her.alignment();
    if (offering.value < 0) {
        standing.anger = std::max(standing.anger + (own_god ? 1 : -1), 0);
        result.god_angered = true;
        result.punishment.suffer(dice, her, standing, own_god && !rite.in_gehennom);
    } else if (offering.value == 0) {
        dice.say("Nothing happens.");
    } else if (own_god) {
        result.favor = please_own_god(dice, her, standing, offering.value, rite.artifacts);
    } else if (rite.altar == Alignment::Unaligned ? standing.record < 0 || rite.in_gehennom
                                                  : standing.record < 0 && rite.by_convert) {
        standing.change_luck(-5);
        offend_own_god(dice, her, rite, result);
    } else {
        constexpr int usual_turn = 5000;
        if (!her.turn()) {
            dice.assume(tr("The chance of a minion is that of turn %1.").arg(usual_turn));
        }
        result.contest = contest_altar(dice, her, standing, her.turn().value_or(usual_turn));
        if (result.contest.hero_converted) {
            hurt(dice, her, result.punishment.fate, roll_retouch_as_convert(dice, her, rite.altar));
        }
    }
}

} // namespace

RiteResult perform_rite(Dice& dice, const Character& her, const Standing& before, const Rite& rite) {
    RiteResult result{before, Punishment(her)};
    if (petrifies(*rite.species) && her.worn(Slot::Gloves) == nullptr) {
        petrify(dice, her, result.punishment.fate);
    }
    if (result.punishment.fate.over()) {
        result.stoned = true;
    } else if (is_her_race(her, *rite.species)) {
        spill_own_blood(dice, her, rite, result);
    } else {
        offer_corpse(dice, her, rite, result);
    }
    return result;
}

} // namespace farlook
