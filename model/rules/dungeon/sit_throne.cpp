#include "model/character/gear.h"
#include "model/question/scenario.h"
#include "model/rules/dungeon/effect_table.h"
#include "model/rules/dungeon/mishap.h"
#include "model/rules/dungeon/repeated_tries.h"

namespace farlook::setting {
constexpr Setting<std::string> audience_message{"sit-throne/audience-message"};
constexpr Setting<std::string> genocide_message{"sit-throne/genocide-message"};
constexpr Setting<bool> curse_costs_luck{"sit-throne/curse-costs-luck"};
constexpr Setting<bool> vanishes_after_teleport{"sit-throne/vanishes-after-teleport"};
constexpr Setting<bool> vlads_throne_is_special{"sit-throne/vlads-throne-is-special"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

const std::vector<Event>& sit_throne_events() {
    static const std::vector<Event> events{
        {"died", tr("you die"), Severity::Fatal},
        {"shock", tr("you get an electric shock"), Severity::Bad},
        {"audience", tr("a court of monsters appears"), Severity::Bad},
        {"curse-items", tr("your pack may be cursed"), Severity::Bad},
        {"attribute-lost", tr("an attribute falls"), Severity::Bad},
        {"blinded", tr("you are blinded"), Severity::Bad},
        {"luck-lost", tr("you lose Luck"), Severity::Bad},
        {"take-gold", tr("you lose your gold"), Severity::Bad},
        {"confused", tr("you are confused"), Severity::Bad},
        {"aggravated", tr("monsters wake"), Severity::Bad},
        {"wish", tr("you get a wish"), Severity::Good},
        {"genocide", tr("you may genocide a species"), Severity::Good},
        {"identify", tr("items are identified"), Severity::Good},
        {"luck-gained", tr("you gain Luck"), Severity::Good},
        {"attribute-gained", tr("an attribute rises"), Severity::Good},
        {"healed", tr("you are healed"), Severity::Good},
        {"see-invisible", tr("you gain see invisible"), Severity::Good},
        {"mapped", tr("the level is mapped"), Severity::Good},
        {"teleported", tr("you are teleported")},
        {"nothing", tr("nothing happens")},
        {"vanished", tr("the throne vanishes")},
    };
    return events;
}

EffectTable throne_effects(const Game& game, bool resists_shock) {
    return {sit_throne_events(),
            13,
            {{"attribute-lost"},
             {"attribute-gained"},
             {"shock", 1,
              resists_shock ? "An electric shock shoots through your body!"
                            : "A massive electric shock shoots through your body!"},
             {"healed", 1, "You feel much, much better!"},
             {"take-gold"},
             {"favor", 1, {}, tr("a wish or Luck")},
             {"audience", 1, game[setting::audience_message]},
             {"genocide", 1, game[setting::genocide_message]},
             {"curse", 1, {}, tr("a curse")},
             {"vision", 1, {}, tr("a vision")},
             {"wrench", 1, {}, tr("a teleport or an alarm")},
             {"identify", 1, "You are granted an insight!"},
             {"confused", 1, "Your mind turns into a pretzel!"}}};
}

class SitThrone {
public:
    SitThrone(const Game& game, const Given& given)
        : her_(given.her()),
          tries_(given.tries()),
          resists_shock_(her_.has(Property::ShockResistance)),
          curse_costs_luck_(game[setting::curse_costs_luck]),
          vanishes_after_teleport_(game[setting::vanishes_after_teleport]),
          effects_(throne_effects(game, resists_shock_)) {
        refuse_if_levitating(her_, tr("the throne"));
        if (her_.is(Condition::Riding)) {
            Given::cannot(tr("you are already sitting on your steed"));
        }
        if (her_.branch() == "vlad's tower" && game[setting::vlads_throne_is_special]) {
            Given::cannot(tr("Vlad's throne has effects of its own, which Farlook does not know"));
        }
    }

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        const Sitter last = repeat_tries(dice, Sitter{her_.own_luck(), her_.has_intrinsic(Property::SeeInvisible)},
                                         tries_, {tr("After sitting")}, outcome,
                                         [&](Sitter& sitter, Outcome& once) { sit(dice, sitter, once); });
        return outcome.happen("vanished", last.throne_gone);
    }

private:
    struct Sitter {
        int own_luck = 0;
        bool sees_invisible = false;
        bool throne_gone = false;
        bool stopped = false; ///< By her death, or what took its place.

        bool over() const { return throne_gone || stopped; }
        Phrase describe() const { return throne_gone ? tr("the throne vanishes") : tr("the throne is still there"); }
        auto operator<=>(const Sitter&) const = default;
    };

    void sit(Dice& dice, Sitter& sitter, Outcome& outcome) const {
        if (dice.one_in(3, {tr("The throne has an effect"), "sit-throne/rule"})) {
            resolve(dice, effects_.roll(dice, {tr("Which effect"), "sit-throne/effect"}, outcome), sitter, outcome);
        } else {
            announce(dice, outcome, "nothing", "You feel somehow out of place...");
        }
        const std::string_view event = outcome.events.front();
        if (tries_ == 1) {
            outcome.set("damage", 0);
        }
        if (is_overcome(dice, event, outcome)) {
            sitter = {.stopped = true};
            return;
        }
        if (event == "teleported" && !vanishes_after_teleport_) {
            dice.note({tr("The throne cannot vanish once you have left it"), "sit-throne/vanish"});
        } else if (dice.one_in(3, {tr("The throne vanishes"), "sit-throne/vanish"})) {
            dice.say("The throne vanishes in a puff of logic.", "vanished");
            sitter = {.throne_gone = true};
        }
    }

    void resolve(Dice& dice, std::string_view effect, Sitter& sitter, Outcome& outcome) const {
        const int luck = sitter.own_luck + her_.item_luck();
        if (effect == "favor") {
            if (dice.chance(5 + sitter.own_luck, 5, {tr("Your own Luck allows a wish"), "sit-throne/wish"})) {
                announce(dice, outcome, "wish", "For what do you wish?");
            } else {
                announce(dice, outcome, "luck-gained", "You feel your luck is changing.");
                ++sitter.own_luck;
            }
        } else if (effect == "curse") {
            curse(dice, luck, sitter, outcome);
        } else if (effect == "vision") {
            dice.note({tr("You get a map if Luck is negative or you already see invisible"), "sit-throne/vision"});
            const bool maps = luck < 0 || sitter.sees_invisible;
            announce(dice, outcome, maps ? "mapped" : "see-invisible",
                     maps ? "An image forms in your mind." : "Your vision becomes clear.");
            sitter.sees_invisible = sitter.sees_invisible || !maps;
        } else if (effect == "wrench") {
            dice.note({tr("Monsters wake if Luck is negative"), "sit-throne/teleport"});
            announce(dice, outcome, luck < 0 ? "aggravated" : "teleported",
                     luck < 0 ? "You feel threatened." : "You feel a wrenching sensation.");
        }
    }

    void curse(Dice& dice, int luck, Sitter& sitter, Outcome& outcome) const {
        dice.note({tr("The curse blinds if Luck is positive, and otherwise falls on the pack"), "sit-throne/curse"});
        announce(dice, outcome, luck > 0 ? "blinded" : "curse-items",
                 "A curse upon thee for sitting upon this most holy throne!");
        if (luck > 0 && curse_costs_luck_) {
            outcome.happen("luck-lost");
            const int lost = dice.uniform(1, std::min(luck, 2), {tr("Luck lost"), "sit-throne/luck-lost"});
            sitter.own_luck = std::max(sitter.own_luck - lost, -most_own_luck);
        }
    }

    bool is_overcome(Dice& dice, std::string_view event, Outcome& outcome) const {
        if (event == "shock") {
            return suffer(dice, her_, {resists_shock_ ? 6 : 30}, tries_, {tr("Damage"), "sit-throne/shock"}, outcome);
        }
        return event == "attribute-lost" &&
               suffer(dice, her_, {10}, tries_, {tr("Damage"), "sit-throne/drain"}, outcome);
    }

    Character her_;
    Tries tries_;
    bool resists_shock_;
    bool curse_costs_luck_;
    bool vanishes_after_teleport_;
    EffectTable effects_;
};

} // namespace

Scenario sit_throne() {
    return {
        .name = "sit-throne",
        .activity = Activity::Features,
        .question = tr("What happens when I sit on a throne?"),
        .keywords = {"sit on throne", "throne wish", "puff of logic"},
        .parameters = {parameter::luck(), parameter::carrying().folded(),
                       parameter::intrinsics({"shock resistance", "see invisible"}), parameter::hero("hp").folded(),
                       parameter::times_or_until(100, tr("Or until the throne vanishes"))},
        .events = sit_throne_events(),
        .leads = {"wish"},
        .exactly_one_of = {"nothing", "wish", "luck-gained", "genocide", "identify", "shock", "attribute-gained",
                           "attribute-lost", "healed", "take-gold", "audience", "blinded", "curse-items",
                           "see-invisible", "mapped", "aggravated", "teleported", "confused"},
        .values = {{"damage", tr("damage"), Quantity::Worse::Higher}},
        .assumptions =
            {tr("The level allows mapping and teleporting."),
             tr("A teleport takes you to another square; you come back for the next try."),
             tr("You recover between tries, no attribute is near its limit, and your luck items stay as they are.")},
        .rule = make_rule<SitThrone>};
}

} // namespace farlook::rules
