#include "model/mechanics/fixtures/sink.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/rules/dungeon/repeated_tries.h"
#include "model/rules/potions/polymorph_risk.h"

namespace farlook::rules {
namespace {

class QuaffSink {
public:
    QuaffSink(const Game& game, const Given& given)
        : tries_(given.tries()), rest_matters_(rest_matters(given)), her_(given.her()), effects_(sink_drinks(game)) {
        check_able_to_drink_from(her_, tr("the sink"));
    }

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        const Sink start;
        const Sink last = repeat_tries(dice, start, tries_, {tr("After the drinks")}, outcome, [&](Sink& sink) {
            FixtureTry on{dice, her_, tries_ == 1};
            const bool polymorphs = drink_from_sink(on, effects_, sink);
            Outcome once = outcome_of_try(on);
            if (polymorphs) {
                risk_polymorph(dice, her_, her_.hit_points(), once);
            }
            return once;
        });
        if (rest_matters_) {
            risk_not_resting(dice, her_, start, tries_, outcome,
                             [&](FixtureTry& on, Sink& sink) { drink_from_sink(on, effects_, sink); });
        }
        return outcome.happen("became-fountain", last.broken);
    }

private:
    Tries tries_;
    bool rest_matters_;
    Character her_;
    EffectTable effects_;
};

} // namespace

Scenario quaff_sink() {
    return {
        .name = "quaff-sink",
        .activity = Activity::Features,
        .question = tr("What happens when I drink from a sink?"),
        .keywords = {"quaff sink", "drink sink", "toxic wastes", "sink to fountain"},
        .parameters = {parameter::intrinsics({"fire resistance", "poison resistance"}), parameter::wearing(),
                       parameter::hero("hp").folded(),
                       parameter::times_or_until(100, tr("Or until the sink becomes a fountain"))},
        .events = {{"died", tr("you die"), Severity::Fatal},
                   unrested_death(),
                   fatal_polymorph(),
                   {"water-elemental", tr("a water elemental appears"), Severity::Bad},
                   {"polymorph", tr("you polymorph"), Severity::Bad},
                   {"gas-cloud", tr("a stinking cloud rises"), Severity::Bad},
                   {"scalded", tr("you are scalded"), Severity::Bad},
                   {"vomited", tr("you vomit"), Severity::Bad},
                   {"sewer-rat", tr("a sewer rat appears"), Severity::Bad},
                   {"ring", tr("you find a ring"), Severity::Good},
                   {"experience", tr("you gain a point of experience"), Severity::Good},
                   {"potion", tr("you drink a random potion")},
                   {"became-fountain", tr("the sink becomes a fountain")}},
        .leads = {"ring"},
        .otherwise = tr("nothing happens"),
        .values = {{"damage", tr("damage"), Quantity::Worse::Higher}},
        .assumptions = {tr("The sink has given nothing yet."),
                        tr("Of a potion, or a turn in a cloud, only a death is counted. Life in a new form is not."),
                        tr("Between tries you recover fully and deal with whatever came out."),
                        tr("No species is genocided or extinct, and monsters that appear get no move.")},
        .rule = make_rule<QuaffSink>};
}

} // namespace farlook::rules
