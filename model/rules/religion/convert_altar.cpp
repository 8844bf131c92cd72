#include "model/mechanics/religion/altar_conversion.h"
#include "model/rules/religion/gods.h"

namespace farlook::rules {
namespace {

class ConvertAltar {
public:
    ConvertAltar(const Game& /*game*/, const Given& given)
        : her_(given.her()),
          turn_(given.typed("turns") ? given.integer("turns") : her_.turn().value_or(given.integer("turns"))) {
        refuse_if_too_impaired_to_offer(her_);
        refuse_if_high_altar(her_, given.flag("unaligned"));
        if (given.flag("unaligned") && (her_.alignment_record() < 0 || is_in_gehennom(given))) {
            Given::cannot(
                tr("Moloch rejects the offering and your own god is angered; 'sacrifice' gives the odds of that"));
        }
    }

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        Standing standing(her_);
        record_contest(contest_altar(dice, her_, standing, turn_), outcome);
        return outcome.set("luck-gained", standing.own_luck - her_.own_luck());
    }

private:
    Character her_;
    int turn_;
};

} // namespace

Scenario convert_altar() {
    return {.name = "convert-altar",
            .activity = Activity::Praying,
            .question = tr("Will a sacrifice convert this altar to my god?"),
            .keywords = {"convert altar", "cross-aligned altar", "sense a conflict"},
            .parameters = {parameter::experience_level(), parameter::luck(), parameter::hero("alignment-record"),
                           parameter::integer("turns", tr("Turn"), 1, 1'000'000'000, 5000)
                               .explained(tr("It sets the highest record possible; a hero's own is used"))
                               .folded(),
                           parameter::flag("unaligned", tr("The altar is Moloch's")), gehennom_parameter()},
            .events = {{"hero-converted", tr("your own alignment changes instead"), Severity::Bad},
                       {"minion", tr("a god sends a minion against you"), Severity::Bad},
                       {"altar-converted", tr("the altar becomes your god's"), Severity::Good}},
            .leads = {"altar-converted"},
            .otherwise = tr("the altar stays as it is"),
            .values = {{"luck-gained", tr("Luck gained"), Quantity::Worse::Lower}},
            .assumptions = {tr("The corpse is fresh, and not of your own race, a pet or a unicorn."),
                            tr("The altar has no priest. You have never changed alignment.")},
            .rule = make_rule<ConvertAltar>};
}

} // namespace farlook::rules
