#include "model/question/scenario.h"
#include "model/rules/dungeon/effect_table.h"
#include "model/rules/dungeon/mishap.h"
#include "model/rules/dungeon/repeated_tries.h"
#include "model/rules/potions/polymorph_risk.h"

namespace farlook::setting {
constexpr Setting<bool> can_stink{"quaff-sink/can-stink"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

const std::vector<Event>& quaff_sink_events() {
    static const std::vector<Event> events{
        {"died", tr("you die"), Severity::Fatal},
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
        {"became-fountain", tr("the sink becomes a fountain")},
    };
    return events;
}

EffectTable sink_drinks(const Game& game) {
    const long stench = game[setting::can_stink] ? 1 : 0;
    return {quaff_sink_events(),
            20,
            {{"none", 11 - stench, {}, tr("nothing happens")},
             {"scalding", 1, {}, tr("scalding water")},
             {"sewer-rat", 1, "Eek!  There's a sewer rat in the sink!"},
             {"potion"},
             {"drain", 1, {}, tr("the drain backs up")},
             {"break", 1, {}, tr("the sink becomes a fountain")},
             {"water-elemental", 1, "The water moves as though of its own will!"},
             {"experience", 1, "Yuk, this water tastes awful."},
             {"vomited", 1, "Gaggg... this tastes like sewage!  You vomit."},
             {"toxic", 1, "This water contains toxic wastes!", tr("toxic waste")},
             {"gas-cloud", stench, "Ew, what a stench!"}}};
}

class QuaffSink {
public:
    QuaffSink(const Game& game, const Given& given)
        : tries_(given.tries()), her_(given.her()), effects_(sink_drinks(game)) {
        refuse_if_levitating(her_, tr("the sink"));
    }

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        const Sink last = repeat_tries(dice, Sink(), tries_, {tr("After the drinks")}, outcome,
                                       [&](Sink& sink, Outcome& once) { drink(dice, sink, once); });
        return outcome.happen("became-fountain", last.broken);
    }

private:
    struct Sink {
        bool looted = false;
        bool broken = false;
        bool stopped = false; ///< By her death, or what took its place.

        bool over() const { return broken || stopped; }
        Phrase describe() const { return broken ? tr("the sink becomes a fountain") : tr("the sink is still there"); }
        auto operator<=>(const Sink&) const = default;
    };

    void drink(Dice& dice, Sink& sink, Outcome& outcome) const {
        if (tries_ == 1) {
            outcome.set("damage", 0);
        }
        const std::string_view effect = effects_.roll(dice, {tr("What the water does"), "quaff-sink/rule"}, outcome);
        if (effect == "scalding" && her_.has(Property::FireResistance)) {
            dice.note({tr("Fire resistance protects you"), "quaff-sink/scald"});
        } else if (effect == "scalding") {
            announce(dice, outcome, "scalded", "You take a sip of scalding hot water.");
            sink.stopped = suffer(dice, her_, {6}, tries_, {tr("Damage"), "quaff-sink/scald"}, outcome);
        } else if (effect == "toxic" && her_.has(Property::Unchanging)) {
            dice.note({tr("Unchanging protects you"), "quaff-sink/polymorph"});
        } else if (effect == "toxic") {
            announce(dice, outcome, "polymorph", "You undergo a freakish metamorphosis!");
            risk_polymorph(dice, her_, her_.hit_points(), outcome);
        } else if (effect == "drain" && !sink.looted) {
            announce(dice, outcome, "ring", "You find a ring in the sink!");
            sink.looted = true;
        } else if (effect == "break") {
            dice.say("The pipes break!  Water spurts out!", "became-fountain");
            sink = {.broken = true};
        }
    }

    Tries tries_;
    Character her_;
    EffectTable effects_;
};

} // namespace

Scenario quaff_sink() {
    return {.name = "quaff-sink",
            .activity = Activity::Features,
            .question = tr("What happens when I drink from a sink?"),
            .keywords = {"quaff sink", "drink sink", "toxic wastes", "sink to fountain"},
            .parameters = {parameter::intrinsics({"fire resistance", "poison resistance"}), parameter::wearing(),
                           parameter::hero("hp").folded(),
                           parameter::times_or_until(100, tr("Or until the sink becomes a fountain"))},
            .events = quaff_sink_events(),
            .leads = {"ring"},
            .otherwise = tr("nothing happens"),
            .values = {{"damage", tr("damage"), Quantity::Worse::Higher}},
            .assumptions = {tr("The sink has given nothing yet."),
                            tr("What a potion goes on to do is not counted, nor is life in a new form."),
                            tr("Between tries you recover fully and deal with whatever came out."),
                            tr("No species is genocided or extinct, and monsters that appear get no move.")},
            .rule = make_rule<QuaffSink>};
}

} // namespace farlook::rules
