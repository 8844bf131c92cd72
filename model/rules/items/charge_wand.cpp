#include "model/mechanics/scrolls/wand_charging.h"
#include "model/question/scenario.h"
#include "model/rules/items/enchanting.h"
#include "model/rules/verdicts.h"
#include "model/rules/wands/used_wand.h"

#include <algorithm>

namespace farlook::rules {
namespace {

class ChargeWand {
public:
    ChargeWand(const Game& game, const Given& given)
        : her_(able_to_charge(given)),
          wand_(used_wand(given)),
          charging_(game, wand_, given.curse_status("scroll")),
          times_(given.tries()) {}

    Outcome operator()(Dice& dice) const {
        const int full = charging_.roll_full(dice);
        const ChargedWand end = dice.repeat(
            ChargedWand{wand_.recharges, wand_.charges}, times_, {tr("After all the scrolls"), "charge-wand/rule"},
            [](const ChargedWand& wand) { return wand.exploded; },
            [&](const ChargedWand& wand) { return charging_.charge(dice, wand, full); });
        return end.exploded ? Outcome().happen("exploded").record(charging_.survive_blast(dice, her_, end, full))
                            : Outcome().set("charges", end.charges);
    }

private:
    Character her_;
    Item wand_;
    WandCharging charging_;
    Tries times_;
};

} // namespace

Scenario charge_wand() {
    return {
        .name = "charge-wand",
        .activity = Activity::Improving,
        .question = tr("What does a scroll of charging do to this wand?"),
        .keywords = {"recharge wand", "wand explodes", "recharge wand of wishing", "scroll of charging"},
        .parameters = {used_wand_parameter("wand of fire (1:2)"), parameter::scroll(),
                       parameter::times_or_until(most_scrolls, tr("Or until it explodes")),
                       parameter::hero("hp").folded(), parameter::hero("max-hp").folded()},
        .events = {{"exploded", tr("the wand explodes"), Severity::Bad}, rare_death()},
        .headline = [](const Answer& answer, const Given&) { return risk_headline(answer, "exploded", "charges"); },
        .otherwise = tr("the wand survives"),
        .values = {{"charges", tr("charges"), Quantity::Worse::Lower}},
        .assumptions = {tr("You do not zap the wand between scrolls.")},
        .rule = make_rule<ChargeWand>,
    };
}

} // namespace farlook::rules
