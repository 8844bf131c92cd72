#include <algorithm>
#include <array>

#include "model/mechanics/potions/draught.h"
#include "model/question/answer.h"
#include "model/question/given.h"
#include "model/reading/hero/hero.h"
#include "model/reading/items/item_line.h"
#include "model/rules/able.h"
#include "model/rules/potions/cures.h"
#include "model/rules/verdicts.h"
#include "model/text/strings.h"

namespace farlook::rules {
namespace {

constexpr std::array<std::pair<std::string_view, PotionEffect>, 18> potion_events{{
    {"ghost", PotionEffect::Ghost},
    {"djinni", PotionEffect::Djinni},
    {"wish", PotionEffect::Wish},
    {"confused", PotionEffect::Confused},
    {"blinded", PotionEffect::Blinded},
    {"hallucinating", PotionEffect::Hallucinating},
    {"invisible", PotionEffect::Invisible},
    {"see-invisible", PotionEffect::SeeInvisible},
    {"levitating", PotionEffect::Levitating},
    {"very-fast", PotionEffect::VeryFast},
    {"monsters-detected", PotionEffect::MonstersDetected},
    {"sensed", PotionEffect::Sensed},
    {"enlightened", PotionEffect::Enlightened},
    {"healed", PotionEffect::Healed},
    {"aggravated", PotionEffect::Aggravated},
    {"sleepers-woken", PotionEffect::WokeSleepers},
    {"rose", PotionEffect::Rose},
    {"lost-invisibility", PotionEffect::LostInvisibility},
}};

/// As the key says, or else the item's line, or else her discoveries.
Bottle bottle_of(const Given& given, const Item& potion) {
    std::string look = given.typed("appearance") ? given.text("appearance") : given.line().appearance;
    if (const auto& hero = given.question().hero; look.empty() && hero) {
        for (const auto& [kind, appearance] : hero->discoveries) {
            look = kind == potion.kind ? appearance : look;
        }
    }
    if (!look.starts_with("milky") && !look.starts_with("smoky")) {
        return {};
    }
    if (!potion.kind->is_shuffled()) {
        Given::refuse("appearance", tr("water is always clear; leave it out"));
    }
    return {look.starts_with("milky") ? Bottle::Look::Milky : Bottle::Look::Smoky, given.integer("released")};
}

class QuaffPotion {
public:
    QuaffPotion(const Game& /*game*/, const Given& given) : her_(given.her()), potion_(given.item()) {
        if (potion_.kind->item_class != ItemClass::Potion) {
            Given::refuse("item", tr("%1 is no potion; try 'potion of healing'").arg(in_quotes(potion_.kind->name)));
        }
        check_able_to_drink(her_);
        bottle_ = bottle_of(given, potion_);
    }

    Outcome operator()(Dice& dice) const {
        const Draught draught = quaff(dice, her_, potion_, bottle_);
        const Fate& fate = draught.health.fate;
        Outcome outcome;
        outcome.record(fate)
            .happen("system-shock", draught.has(PotionEffect::SystemShock))
            .happen("remade", draught.has(PotionEffect::Remade));
        if (fate.end == Fate::End::Died || fate.end == Fate::End::LifeSaved) {
            return outcome;
        }
        if (draught.has(PotionEffect::ChoiceKills)) {
            outcome.happen(her_.has(Property::LifeSaving) ? "life-saved" : "died-after-choosing");
        }
        if (draught.transformed()) {
            return outcome.happen("polymorphed", draught.has(PotionEffect::Polymorphed))
                .happen("chooses-form", draught.has(PotionEffect::ChoosesForm));
        }
        for (const Cure& cure : all_cures()) {
            outcome.happen(cure.event, draught.cured(cure.trouble));
        }
        if (!fate.over()) {
            record_events(outcome, draught);
            record_values(outcome, draught);
        }
        return outcome;
    }

private:
    void record_events(Outcome& outcome, const Draught& draught) const {
        for (const auto& [event, effect] : potion_events) {
            outcome.happen(event, draught.has(effect));
        }
        outcome.happen("helpless", draught.helpless_turns > 0)
            .happen("hurt", damage_taken(her_, draught.health.fate) > 0)
            .happen("attribute-lost", draught.attribute_change() < 0)
            .happen("attribute-gained", draught.attribute_change() > 0)
            .happen("energy-lost", draught.maximum_energy < 0)
            .happen("energy-gained", draught.maximum_energy > 0)
            .happen("max-hp-raised", draught.health.maximum_lost < 0)
            .happen("level-gained", draught.levels_gained > 0)
            .happen("intrinsic-gained", draught.intrinsic != Property::None);
    }

    void record_values(Outcome& outcome, const Draught& draught) const {
        if (draught.turns > 0) {
            outcome.set("turns", draught.turns);
        }
        if (draught.helpless_turns > 0) {
            outcome.set("helpless-turns", draught.helpless_turns);
        }
        outcome.set("hp-change", draught.health.fate.hit_points - her_.hit_points())
            .set("max-hp-gained", -draught.health.maximum_lost)
            .set("energy-change", draught.energy)
            .set("max-energy-change", draught.maximum_energy)
            .set("levels-gained", draught.levels_gained)
            .set("nutrition", draught.nutrition)
            .set("attribute-change", draught.attribute_change())
            .set("intrinsic", draught.intrinsic == Property::None ? "none" : spelling(draught.intrinsic));
    }

    Character her_;
    Item potion_;
    Bottle bottle_;
};

/// Whatever is likelier than not, and then the figures that are not 0. A chance of death is left to open the verdict.
Phrase quaff_potion_headline(const Answer& answer, const Given& /*given*/) {
    const Scenario& scenario = *answer.question.scenario;
    if (answer.chance("died") + answer.chance("died-after-choosing") + answer.chance("life-saved") > 0) {
        return {};
    }
    if (answer.combinations.size() == 1 && answer.combinations.contains(0)) {
        return chance_sentence(scenario.otherwise, 1);
    }
    std::vector<Phrase> certain;
    std::vector<Phrase> sentences;
    for (const Event& event : scenario.events) {
        const Fraction& chance = answer.chance(event.key);
        if (chance == 1) {
            certain.push_back(event.title);
        } else if (chance * 2 >= 1 || (chance > 0 && (event.key == "wish" || event.key == "intrinsic-gained"))) {
            sentences.push_back(chance_sentence(event.title, chance));
        }
    }
    if (!certain.empty()) {
        sentences.insert(sentences.begin(), chance_sentence(Phrase::list(std::move(certain), "; "), 1));
    }
    std::vector<Phrase> figures;
    for (const char* key : {"hp-change", "turns", "helpless-turns", "attribute-change", "max-energy-change"}) {
        const Distribution<Amount>& value = answer.value(key);
        Fraction some;
        for (const auto& [amount, chance] : value) {
            some += amount == Amount(0L) ? Fraction() : chance;
        }
        if (some * 2 >= 1) {
            figures.push_back(Phrase::list({scenario.quantity(key).title, range_phrase(value)}, ": "));
        }
    }
    if (!sentences.empty() && !figures.empty()) {
        sentences.push_back(tr("In figures, %1.").arg(Phrase::list(std::move(figures), "; ")));
    }
    return sentences.empty() ? Phrase() : Phrase::list(std::move(sentences), " ");
}

std::vector<Event> quaff_potion_events() {
    return with_cures({{"died", tr("you die"), Severity::Fatal},
                       {"died-after-choosing", tr("you are remade in spite of your choice, and die"), Severity::Fatal},
                       {"remade", tr("you are remade, with a new level and attributes"), Severity::Bad},
                       {"polymorphed", tr("you polymorph"), Severity::Bad},
                       {"system-shock", tr("you suffer system shock"), Severity::Bad},
                       {"helpless", tr("you are helpless for a time"), Severity::Bad},
                       {"attribute-lost", tr("an attribute falls"), Severity::Bad},
                       {"energy-lost", tr("your maximum energy falls"), Severity::Bad},
                       {"lost-invisibility", tr("you lose your permanent invisibility"), Severity::Bad},
                       {"ghost", tr("a ghost comes out"), Severity::Bad},
                       {"hallucinating", tr("you hallucinate"), Severity::Bad},
                       {"blinded", tr("you are blinded"), Severity::Bad},
                       {"confused", tr("you are confused"), Severity::Bad},
                       {"hurt", tr("you lose hit points"), Severity::Bad},
                       {"aggravated", tr("you aggravate the level's monsters"), Severity::Bad},
                       {"sleepers-woken", tr("any sleeping monsters wake"), Severity::Bad},
                       {"djinni", tr("a djinni comes out")},
                       {"rose", tr("you rise through the ceiling")},
                       {"levitating", tr("you levitate")},
                       {"wish", tr("you get a wish"), Severity::Good},
                       {"level-gained", tr("you gain an experience level"), Severity::Good},
                       {"attribute-gained", tr("an attribute rises"), Severity::Good},
                       {"intrinsic-gained", tr("you gain an intrinsic for good"), Severity::Good},
                       {"chooses-form", tr("you choose a new form"), Severity::Good},
                       {"healed", tr("you gain hit points"), Severity::Good},
                       {"max-hp-raised", tr("your maximum hit points rise"), Severity::Good},
                       {"energy-gained", tr("your maximum energy rises"), Severity::Good},
                       {"very-fast", tr("you are very fast for a time"), Severity::Good},
                       {"invisible", tr("you are invisible for a time"), Severity::Good},
                       {"see-invisible", tr("you see invisible things for a time"), Severity::Good},
                       {"monsters-detected", tr("you sense monsters for a time"), Severity::Good},
                       {"sensed", tr("you are shown the level's monsters or objects"), Severity::Good},
                       {"enlightened", tr("you are enlightened"), Severity::Good}},
                      all_cures());
}

} // namespace

Scenario quaff_potion() {
    using namespace parameter;
    const auto is_potion = [](const ItemKind& kind) { return kind.item_class == ItemClass::Potion; };
    return {.name = "quaff-potion",
            .activity = Activity::UsingItems,
            .question = tr("What happens if I drink this potion?"),
            .keywords = {"quaff potion", "drink potion", "smoky potion wish", "milky potion ghost", "holy water"},
            .parameters = {item("item", tr("Potion"), is_potion).required("potion of healing"),
                           choice("appearance", tr("Appearance"), {"other", "milky", "smoky"}),
                           hero("hp"),
                           hero("max-hp"),
                           hero("troubles"),
                           intrinsics({"poison resistance", "sleep resistance", "fire resistance", "cold resistance",
                                       "half physical damage", "polymorph control", "unchanging", "invisibility",
                                       "see invisible", "speed"}),
                           wearing(),
                           integer("released", tr("Ghosts or djinn made so far"), 0, 119, 0).folded(),
                           role().folded(),
                           race().folded(),
                           alignment().folded(),
                           experience_level().folded(),
                           hero("lost-levels").folded(),
                           attribute("strength").folded(),
                           attribute("dexterity").folded(),
                           attribute("constitution").folded(),
                           attribute("intelligence").folded(),
                           attribute("wisdom").folded(),
                           attribute("charisma").folded(),
                           hero("lost-attributes").folded(),
                           hero("energy").folded(),
                           hero("max-energy").folded(),
                           hero("hunger").folded(),
                           form().folded(),
                           depth().folded()},
            .events = quaff_potion_events(),
            .headline = quaff_potion_headline,
            .otherwise = tr("nothing of note happens"),
            .values = {{"hp-change", tr("change in hit points"), Quantity::Worse::Lower},
                       {"turns", tr("turns that it lasts")},
                       {"helpless-turns", tr("turns helpless"), Quantity::Worse::Higher},
                       {"max-hp-gained", tr("maximum hit points gained"), Quantity::Worse::Lower},
                       {"energy-change", tr("change in energy"), Quantity::Worse::Lower},
                       {"max-energy-change", tr("change in maximum energy"), Quantity::Worse::Lower},
                       {"levels-gained", tr("levels gained")},
                       {"attribute-change", tr("change in attributes"), Quantity::Worse::Lower},
                       {"intrinsic", tr("intrinsic gained")},
                       {"nutrition", tr("nutrition")}},
            .assumptions = {tr("You stand on plain floor, not on stairs or a sink, with no monster near."),
                            tr("What finds you while you are helpless is left out, and so is life in a new form.")},
            .rule = make_rule<QuaffPotion>};
}

} // namespace farlook::rules
