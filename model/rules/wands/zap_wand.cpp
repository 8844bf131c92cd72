#include "model/mechanics/wands/charge.h"
#include "model/question/scenario.h"
#include "model/question/unsettled.h"
#include "model/rules/able.h"
#include "model/rules/wands/used_wand.h"

namespace farlook::rules {
namespace {

Possession zapped_wand(const Given& given) {
    Possession wand = wand_to_use(given);
    if (wand.charges_known) {
        return wand;
    }
    if (given.is("charges", "unknown")) {
        throw Unsettled("charges", tr("the wand does not show its charges; give 'charges=some' or 'charges=none'"),
                        {{"some", tr("it has a charge left")}, {"none", tr("it is empty")}});
    }
    wand.charges = given.is("charges", "none") ? 0 : wand.charges;
    return wand;
}

class ZapWand {
public:
    ZapWand(const Game& /*game*/, const Given& given)
        : her_(able_to_act(given)), wand_(zapped_wand(given)), times_(given.tries()) {
        if (!can_zap(her_)) {
            Given::cannot(tr("your form has no hands"));
        }
    }

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        if (!wand_.charges_known) {
            dice.assume(wand_.charges > 0 ? fully_charged(wand_) : tr("It has not been cancelled."));
        }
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
    Possession wand_;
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
                       parameter::choice("charges", tr("Charges, if it does not show them"),
                                         {"unknown", "some", "none"})
                           .folded(),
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
