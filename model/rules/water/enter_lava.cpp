#include "model/mechanics/water/lava.h"
#include "model/question/scenario.h"
#include "model/rules/verdicts.h"

namespace farlook::rules {
namespace {

Rule lava_rule(const Game& /*game*/, const Given& given) {
    return [&her = given.her(), destroy = ItemDestruction(given.her())](Dice& dice) {
        const Scorched scorched = step_into_lava(dice, her, destroy);
        Outcome outcome;
        outcome.record(scorched.fate).happen("boots-burned", scorched.boots_burned);
        if (!scorched.fate.over()) {
            outcome.happen(scorched.sinking ? "sinking" : "stayed-above").happen("pack-burned", scorched.pack_burned);
            outcome.happen("cured-sliming", her.is(Condition::Sliming) && !her.is_airborne());
            outcome.set("damage", damage_taken(her, scorched.fate));
        }
        return outcome;
    };
}

/// The step itself may be harmless, and still leave her in mortal danger.
std::vector<Phrase> danger_left_by_lava(const Answer& answer, const Given& /*given*/) {
    if (answer.chance("sinking") > 0) {
        return {tr("If you do not get out within a few turns, you die.")};
    }
    if (answer.chance("boots-burned") > 0 && answer.chance("stayed-above") > 0) {
        return {tr("Without the boots, another step on lava can kill you.")};
    }
    return {};
}

} // namespace

Scenario enter_lava() {
    return {
        .name = "enter-lava",
        .activity = Activity::Water,
        .question = tr("What becomes of a hero who steps into lava?"),
        .keywords = {"lava", "burn to a crisp", "walk on lava", "fireproof water walking boots", "sink into lava"},
        .parameters = {parameter::intrinsics({"fire resistance", "levitation"}), parameter::wearing(),
                       parameter::form(), parameter::carrying(), parameter::hero("hp").by_default("100"),
                       parameter::hero("own-hp").folded()},
        .events = {{"died", tr("you burn to death"), Severity::Fatal},
                   {"life-saved", tr("your amulet saves your life"), Severity::Bad},
                   rare_event("reverted", tr("you are forced back into your own form, still on the lava"),
                              Severity::Bad),
                   {"sinking", tr("you are stuck and sinking"), Severity::Bad},
                   {"boots-burned", tr("your boots burn up"), Severity::Bad},
                   rare_event("pack-burned", tr("you live, but scrolls, spellbooks or potions burn"), Severity::Bad),
                   rare_event("cured-sliming", tr("the slime burns away"), Severity::Good),
                   {"stayed-above", tr("you stay above the lava"), Severity::Good}},
        .leads = {"died", "life-saved", "reverted", "sinking", "stayed-above", "cured-sliming", "boots-burned",
                  "pack-burned"},
        .closing = danger_left_by_lava,
        .exactly_one_of = {"died", "life-saved", "reverted", "sinking", "stayed-above"},
        .values = {{"damage", tr("damage"), Quantity::Worse::Higher}},
        .assumptions = {tr("This is the state at the end of the step. A hero who stays stuck in lava dies."),

                        tr("A saved life always finds land.")},
        .rule = lava_rule};
}

} // namespace farlook::rules
