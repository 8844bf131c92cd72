#include "model/question/scenario.h"
#include "model/rules/dungeon/effect_table.h"
#include "model/rules/dungeon/fountain.h"
#include "model/rules/dungeon/mishap.h"
#include "model/rules/dungeon/repeated_tries.h"

namespace farlook::rules {
namespace {

const std::vector<Event>& quaff_fountain_events() {
    static const std::vector<Event> events = with_fountain_events({
        {"died", tr("you die"), Severity::Fatal},
        {"curse-items", tr("your pack may be cursed"), Severity::Bad},
        {"poisoned", tr("the water is contaminated"), Severity::Bad},
        {"vomited", tr("you vomit"), Severity::Bad},
        {"attribute-gained", tr("an attribute rises"), Severity::Good},
        {"wish", tr("you get a wish"), Severity::Good},
        {"see-invisible", tr("you gain see invisible"), Severity::Good},
        {"enlightened", tr("you are enlightened"), Severity::Good},
        {"monsters-detected", tr("you sense monsters"), Severity::Good},
        {"monsters-scared", tr("monsters flee")},
        {"refreshed", tr("you are refreshed")},
        {"nothing", tr("nothing happens")},
    });
    return events;
}

constexpr std::string_view draught_message = "The cool draught refreshes you.";
constexpr long draught_faces = 9;
constexpr long fountain_faces = 30;

EffectTable fountain_drinks(bool looted) {
    return {quaff_fountain_events(),
            fountain_faces,
            {{"refreshed", draught_faces, draught_message},
             {"nothing", 9, "This tepid water is tasteless."},
             {"enlightened", 1, "You feel self-knowledgeable..."},
             {"vomited", 1, "The water is foul!  You gag and vomit."},
             {"poisoned", 1, "The water is contaminated!"},
             {"water-moccasins", 1, moccasins_message},
             {"water-demon", 1, water_demon_message},
             {"curse-items", 1, "This water's no good!"},
             {"see-invisible", 1, "You see an image of someone stalking you."},
             {"monsters-detected", 1, "You sense the presence of monsters."},
             {"gem", looted ? 0 : 1, fountain_gem_message},
             {"water-nymph", looted ? 2 : 1, water_nymph_message},
             {"monsters-scared", 1, "This water gives you bad breath!"},
             {"gushed", 1, fountain_overflow_message}}};
}

class QuaffFountain {
public:
    QuaffFountain(const Game& /*game*/, const Given& given)
        : her_(given.her()), tries_(given.tries()), magic_(given.flag("magic")) {
        refuse_if_levitating(her_, tr("the fountain"));
    }

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        const Fountain last = repeat_tries(dice, Fountain{.magic = magic_}, tries_, {tr("After the drinks")}, outcome,
                                           [&](Fountain& fountain, Outcome& once) { drink(dice, fountain, once); });
        return outcome.happen("dried-up", last.gone);
    }

private:
    struct Fountain {
        bool magic = false;
        bool looted = false;
        bool gone = false;
        bool stopped = false; ///< By her death, or what took its place.

        bool over() const { return gone || stopped; }
        Phrase describe() const { return gone ? tr("the fountain is gone") : tr("the fountain is still there"); }
        auto operator<=>(const Fountain&) const = default;
    };

    void drink(Dice& dice, Fountain& fountain, Outcome& outcome) const {
        if (fountain.magic) {
            dice.note({tr("A magic fountain needs your own Luck to be 0 or more; it is %1").arg(her_.own_luck()),
                       "quaff-fountain/magic"});
        }
        if (fountain.magic && her_.own_luck() >= 0) {
            drink_magic(dice, fountain, outcome);
            return;
        }
        const std::string_view effect = (fountain.looted ? looted_ : fresh_)
                                            .roll(dice, {tr("What the water does"), "quaff-fountain/rule"}, outcome);
        if (effect == "water-demon") {
            roll_demon_wish(dice, her_, outcome);
        }
        set_values(dice, effect, outcome);
        if (effect == "poisoned" && is_overcome_by_poison(dice, outcome)) {
            fountain = {.stopped = true};
            return;
        }
        fountain.looted = fountain.looted || effect == "gem";
        if (!(fountain.magic && effect == "refreshed") && fountain_dries_up(dice)) {
            fountain = {.gone = true};
        }
    }

    void drink_magic(Dice& dice, Fountain& fountain, Outcome& outcome) const {
        if (dice.chance(fountain_faces - draught_faces, fountain_faces,
                        {tr("The magic works"), "quaff-fountain/magic"})) {
            announce(dice, outcome, "attribute-gained", "Wow!  This makes you feel great!");
            dice.note({tr("Every attribute rises if your own Luck is 4 or more"), "quaff-fountain/all-attributes"});
            fountain.magic = false;
        } else {
            announce(dice, outcome, "refreshed", draught_message);
        }
        set_values(dice, outcome.events.back(), outcome);
    }

    bool is_overcome_by_poison(Dice& dice, Outcome& outcome) const {
        const Mishap poison =
            her_.has(Property::PoisonResistance) ? Mishap{4} : Mishap{.sides = 10, .strength_lost = {3, 6}};
        return suffer(dice, her_, poison, tries_, {tr("Damage"), "quaff-fountain/poison"}, outcome);
    }

    void set_values(Dice& dice, std::string_view effect, Outcome& outcome) const {
        if (tries_ != 1) {
            return;
        }
        outcome.set("damage", 0);
        outcome.set("attributes-gained", effect != "attribute-gained" ? 0 : her_.own_luck() >= 4 ? 6 : 1);
        outcome.set("moccasins",
                    effect == "water-moccasins" ? dice.uniform(2, 6, {tr("How many"), "quaff-fountain/moccasins"}) : 0);
    }

    Character her_;
    Tries tries_;
    bool magic_;
    EffectTable fresh_ = fountain_drinks(false);
    EffectTable looted_ = fountain_drinks(true);
};

} // namespace

Scenario quaff_fountain() {
    std::vector<Phrase> assumptions = fountain_assumptions();
    assumptions.push_back(
        tr("You recover between tries, no attribute is near its limit, and your luck items stay as they are."));
    return {.name = "quaff-fountain",
            .activity = Activity::Features,
            .question = tr("What happens when I drink from a fountain?"),
            .keywords = {"quaff fountain", "drink fountain", "magic fountain", "water demon wish"},
            .parameters = {parameter::flag("magic", tr("Magic fountain")), parameter::luck(),
                           parameter::carrying().folded(), parameter::depth(),
                           parameter::intrinsics({"poison resistance"}), parameter::hero("hp").folded(),
                           parameter::times_or_until(100, tr("Or until the fountain is gone"))},
            .events = quaff_fountain_events(),
            .leads = {"wish", "attribute-gained"},
            .exactly_one_of = {"refreshed", "nothing", "attribute-gained", "enlightened", "vomited", "poisoned",
                               "water-moccasins", "water-demon", "water-nymph", "curse-items", "see-invisible",
                               "monsters-detected", "gem", "monsters-scared", "gushed"},
            .values = {{"damage", tr("damage"), Quantity::Worse::Higher},
                       {"attributes-gained", tr("attributes gained"), Quantity::Worse::Lower},
                       {"moccasins", tr("water moccasins"), Quantity::Worse::Higher}},
            .assumptions = std::move(assumptions),
            .rule = make_rule<QuaffFountain>};
}

} // namespace farlook::rules
