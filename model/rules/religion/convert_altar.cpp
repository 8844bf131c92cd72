#include "model/mechanics/harm/artifact_touch.h"
#include "model/mechanics/religion/altar_conversion.h"
#include "model/rules/religion/gods.h"
#include "model/text/errors.h"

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
        if (her_.alignment_record() < 0 && is_convert(given)) {
            Given::cannot(tr("no god takes your allegiance a second time, and your own is angered; 'sacrifice' gives "
                             "the odds of that"));
        }
    }

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        Standing standing(her_);
        const AltarContest contest = contest_altar(dice, her_, standing, turn_);
        if (contest.hero_converted) {
            refuse_if_blasted_to_death(dice);
        }
        record_contest(contest, outcome);
        return outcome.set("luck-gained", standing.own_luck - her_.own_luck());
    }

private:
    /// This question does not say whose the altar is, and her artifacts mind.
    void refuse_if_blasted_to_death(Dice& dice) const {
        for (const Alignment god : {Alignment::Lawful, Alignment::Neutral, Alignment::Chaotic}) {
            const auto kills = [&] { return roll_retouch_as_convert(dice, her_, god) >= her_.hit_points(); };
            if (god != her_.alignment() && dice.merge({tr("The damage kills you"), "convert-altar/hero"}, kills)) {
                throw BadInput(tr("your own alignment would change, and your artifacts may then blast you to death; "
                                  "'sacrifice' gives the odds of that"));
            }
        }
    }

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
                           parameter::flag("unaligned", tr("The altar is Moloch's")), gehennom_parameter(),
                           convert_parameter()},
            .events = {{"hero-converted", tr("your own alignment changes instead"), Severity::Bad},
                       {"minion", tr("a god sends a minion against you"), Severity::Bad},
                       {"altar-converted", tr("the altar becomes your god's"), Severity::Good}},
            .leads = {"altar-converted"},
            .otherwise = tr("the altar stays as it is"),
            .values = {{"luck-gained", tr("Luck gained"), Quantity::Worse::Lower}},
            .assumptions = {tr("The corpse is fresh, and not of your own race, a pet or a unicorn."),
                            tr("The altar has no priest.")},
            .supposes = conversion_suppositions,
            .rule = make_rule<ConvertAltar>};
}

} // namespace farlook::rules
