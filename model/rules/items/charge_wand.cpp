#include "model/mechanics/generation/new_item.h"
#include "model/mechanics/scrolls/wand_charging.h"
#include "model/question/scenario.h"
#include "model/question/unsettled.h"
#include "model/rules/items/enchanting.h"
#include "model/rules/verdicts.h"
#include "model/rules/wands/used_wand.h"

#include <algorithm>

namespace farlook::rules {
namespace {

/// One that hides its charges hides its rechargings too. Empty and full bound all that lies between.
Possession wand_to_charge(const Game& game, const Given& given) {
    Possession wand = given.item();
    if (wand.charges_known || wand.kind->item_class != ItemClass::Wand) {
        return used_wand(given);
    }
    if (given.is("charges", "unknown")) {
        throw Unsettled("charges", tr("the wand does not show its charges; give 'charges=none' or 'charges=full'"),
                        {{"none", tr("it is empty")}, {"full", tr("it is as full as such a wand can be")}});
    }
    wand.recharges = given.integer("recharges");
    const int most = most_wand_charges(game, *wand.kind) + wand.recharges;
    wand.charges = given.is("charges", "none") ? 0 : wand.is("wand of wishing") ? std::min(most, 3) : most;
    return wand;
}

std::vector<Supposition> charging_suppositions(const Answer& /*answer*/, const Given& given) {
    if (given.item().charges_known || given.typed("recharges")) {
        return {};
    }
    return {{"recharges", tr("the wand has never been recharged")}};
}

Phrase wand_charging_headline(const Answer& answer, const Given& given) {
    if (answer.chance("exploded") > 0) {
        return risk_headline(answer, "exploded", "charges");
    }
    return (given.item().charges_known
                ? tr("It cannot explode this time. Charges afterwards: %1.")
                : tr("If it has never been recharged, it cannot explode. Charges afterwards: %1."))
        .arg(range_phrase(answer.value("charges")));
}

class ChargeWand {
public:
    ChargeWand(const Game& game, const Given& given)
        : her_(able_to_charge(given)),
          wand_(wand_to_charge(game, given)),
          charging_(game, wand_, given.curse_status("scroll")),
          times_(given.tries()) {}

    Outcome operator()(Dice& dice) const {
        if (!wand_.charges_known) {
            dice.assume(tr("Times that it has been recharged before: %1.").arg(wand_.recharges));
        }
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
                       parameter::times_or_until(most_scrolls, tr("Or until it explodes")), hidden_charges_parameter(),
                       hidden_recharges_parameter(), parameter::hero("hp").folded(),
                       parameter::hero("max-hp").folded()},
        .events = {{"exploded", tr("the wand explodes"), Severity::Bad}, rare_death()},
        .headline = wand_charging_headline,
        .otherwise = tr("the wand survives"),
        .values = {{"charges", tr("charges"), Quantity::Worse::Lower}},
        .assumptions = {tr("You do not zap the wand between scrolls.")},
        .supposes = charging_suppositions,
        .rule = make_rule<ChargeWand>,
    };
}

} // namespace farlook::rules
