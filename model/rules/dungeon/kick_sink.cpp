#include "model/mechanics/fixtures/sink.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/rules/dungeon/repeated_tries.h"

namespace farlook::rules {
namespace {

class KickSink {
public:
    KickSink(const Game& /*game*/, const Given& given)
        : her_(given.her()), tries_(given.tries()), rest_matters_(rest_matters(given)) {
        check_able_to_kick(her_);
    }

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        const KickedSink start{.stop_at_ring = !tries_};
        const KickedSink last =
            repeat_tries(dice, start, tries_, {tr("After the kicks")}, outcome, [&](KickedSink& sink) {
                FixtureTry on{dice, her_, tries_ == 1};
                kick_at_sink(on, sink);
                return outcome_of_try(on);
            });
        if (rest_matters_) {
            risk_not_resting(dice, her_, start, tries_, outcome, kick_at_sink);
        }
        outcome.happen("black-pudding", last.pudding).happen("foocubus", last.washer).happen("ring", last.ring);
        return outcome;
    }

private:
    Character her_;
    Tries tries_;
    bool rest_matters_;
};

} // namespace

Scenario kick_sink() {
    return {.name = "kick-sink",
            .activity = Activity::Features,
            .question = tr("What do I get from kicking a sink?"),
            .keywords = {"kick sink", "ring from sink", "black pudding", "dish washer", "foocubus"},
            .parameters = {parameter::times_or_until(100, tr("Or until the ring comes up")),
                           parameter::attribute("constitution"), parameter::hero("hp").folded()},
            .events = {{"died", tr("you die"), Severity::Fatal},
                       unrested_death(),
                       {"black-pudding", tr("a black pudding appears"), Severity::Bad},
                       {"foocubus", tr("a foocubus appears"), Severity::Bad},
                       {"wounded-leg", tr("your leg is wounded"), Severity::Bad},
                       {"hurt", tr("you are hurt"), Severity::Bad},
                       {"ring", tr("you find a ring"), Severity::Good}},
            .leads = {"ring"},
            .otherwise = tr("nothing happens"),
            .values = {{"damage", tr("damage"), Quantity::Worse::Higher}},
            .assumptions = {tr("The sink has given nothing yet."),
                            tr("Between tries you recover fully and deal with whatever came out."),
                            tr("No species is genocided or extinct, and monsters that appear get no move.")},
            .rule = make_rule<KickSink>};
}

} // namespace farlook::rules
