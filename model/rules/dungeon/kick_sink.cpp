#include "model/mechanics/kicking.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/rules/dungeon/effect_table.h"
#include "model/rules/dungeon/mishap.h"
#include "model/rules/dungeon/repeated_tries.h"

namespace farlook::rules {
namespace {

class KickSink {
public:
    KickSink(const Game& /*game*/, const Given& given) : her_(given.her()), tries_(given.tries()) {
        check_able_to_kick(her_);
    }

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        const Sink last = repeat_tries(dice, Sink{.stop_at_ring = !tries_}, tries_, {tr("After the kicks")}, outcome,
                                       [&](Sink& sink, Outcome& once) { kick(dice, sink, once); });
        outcome.happen("black-pudding", last.pudding).happen("foocubus", last.washer).happen("ring", last.ring);
        return outcome;
    }

private:
    struct Sink {
        bool stop_at_ring = false;
        bool pudding = false;
        bool washer = false;
        bool ring = false;
        bool stopped = false; ///< By her death, or what took its place.

        bool over() const { return stopped || (stop_at_ring && ring); }
        Phrase describe() const {
            return tr("pudding: %1, dish washer: %2, ring: %3")
                .arg(describe_value(pudding))
                .arg(describe_value(washer))
                .arg(describe_value(ring));
        }
        auto operator<=>(const Sink&) const = default;
    };

    void kick(Dice& dice, Sink& sink, Outcome& outcome) const {
        if (tries_ == 1) {
            outcome.set("damage", 0);
        }
        if (!dice.one_in(5, {tr("The kick has an effect"), "kick-sink/rule"})) {
            dice.say("Klunk!  The pipes vibrate noisily.");
        } else if (!sink.pudding && dice.one_in(3, {tr("A black pudding, once for each sink"), "kick-sink/pudding"})) {
            dice.say("A black ooze gushes up from the drain!", "black-pudding");
            sink.pudding = true;
        } else if (!sink.washer && dice.one_in(3, {tr("The dish washer, once for each sink"), "kick-sink/washer"})) {
            dice.say("The dish washer returns!", "foocubus");
            sink.washer = true;
        } else if (dice.one_in(3, {tr("The drain backs up, with a ring the first time"), "kick-sink/ring"})) {
            dice.say("Flupp!  Muddy waste pops up from the drain.");
            if (!sink.ring) {
                dice.say("You see a ring shining in its midst.", "ring");
            }
            sink.ring = true;
        } else {
            announce(dice, outcome, "hurt", "Ouch!  That hurts!");
            outcome.happen("wounded-leg", wounds_leg(dice));
            sink.stopped =
                suffer(dice, her_, {stubbing_die(her_), true}, tries_, {tr("Damage"), "kick-sink/damage"}, outcome);
        }
    }

    Character her_;
    Tries tries_;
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
