#include "model/mechanics/wands/charge.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/rules/wands/used_wand.h"

namespace farlook::rules {
namespace {

class ZapWand {
public:
    ZapWand(const Game& /*game*/, const Given& given)
        : her_(able_to_act(given)), wand_(used_wand(given)), times_(given.tries()) {
        if (!can_zap(her_)) {
            Given::cannot(tr("your form has no hands"));
        }
    }

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        if (wand_.charges < 0) {
            dice.note({tr("A cancelled wand turns to dust when it is zapped"), "zap-wand/rule"});
            return outcome.happen("crumbled").set("damage", 0L);
        }
        const bool discharged = dice.repeat(
            false, times_, {tr("The wand gives a charge"), "zap-wand/rule"}, [](bool done) { return done; },
            [&](bool) { return draw_charge(dice, wand_) != Charge::None; });
        if (!discharged) {
            dice.say("Nothing happens.");
            return outcome.set("damage", 0L);
        }
        const bool wrested = wand_.charges == 0;
        outcome.happen("wrested", wrested);
        if (!backfires(dice, wand_)) {
            return outcome.happen("zapped").happen("crumbled", wrested).set("damage", 0L);
        }
        Fate fate(her_);
        suffer_backfire(dice, her_, fate, wand_);
        outcome.happen("exploded").record(fate);
        return fate.over() ? outcome : outcome.set("damage", damage_taken(her_, fate));
    }

private:
    Character her_;
    Item wand_;
    Tries times_;
};

} // namespace

Scenario zap_wand() {
    using enum Severity;
    return {
        .name = "zap-wand",
        .activity = Activity::UsingItems,
        .question = tr("Will this wand work, or blow up, and can I wrest one more charge from it?"),
        .keywords = {"wrest", "empty wand", "cursed wand", "wand backfires", "last charge"},
        .parameters = {used_wand_parameter("wand of wishing (1:0)"),
                       parameter::times_or_until(500, tr("Or until it goes off")), parameter::hero("hp"),
                       parameter::intrinsics({"half physical damage"}).folded()},
        .events = {{"died", tr("you die"), Fatal},
                   {"exploded", tr("the wand explodes"), Bad},
                   {"crumbled", tr("the wand turns to dust"), Neutral},
                   {"zapped", tr("the wand goes off"), Good},
                   {"wrested", tr("you wrest a last charge"), Good}},
        .leads = {"zapped", "exploded"},
        .otherwise = tr("nothing happens"),
        .values = {{"damage", tr("damage"), Quantity::Worse::Higher}},
        .assumptions = {tr("You do not aim at yourself, and what the wand's effect does is not followed.")},
        .rule = make_rule<ZapWand>,
    };
}

} // namespace farlook::rules
