#include <algorithm>

#include "model/mechanics/potions/draught.h"
#include "model/question/answer.h"
#include "model/question/given.h"
#include "model/reading/hero/hero.h"
#include "model/reading/items/item_line.h"
#include "model/rules/able.h"
#include "model/rules/known_look.h"
#include "model/rules/potions/cures.h"
#include "model/rules/potions/potion_outcome.h"
#include "model/rules/verdicts.h"
#include "model/text/strings.h"

namespace farlook::rules {
namespace {

Bottle bottle_of(const Given& given, const Item& potion) {
    const std::string look = given.typed("appearance") ? given.text("appearance") : known_look(given);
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
        const bool stills = potion_.is("potion of paralysis") ||
                            (potion_.is("potion of sleeping") && !her_.has(Property::SleepResistance));
        const bool fells = potion_.is("potion of booze") && potion_.cursed();
        // That key asks what a potion cures, however long it takes.
        if ((fells || (stills && !her_.has(Property::FreeAction))) && !given.typed("troubles")) {
            check_has_time(her_);
        }
        bottle_ = bottle_of(given, potion_);
    }

    Outcome operator()(Dice& dice) const { return potion_outcome(her_, quaff(dice, her_, potion_, bottle_)); }

private:
    Character her_;
    Item potion_;
    Bottle bottle_;
};

/// Whatever is likelier than not, and then the figures that are not 0. If it may kill her, only what it cures.
Phrase quaff_potion_headline(const Answer& answer, const Given& /*given*/) {
    const Scenario& scenario = *answer.question.scenario;
    if (answer.chance("died") + answer.chance("died-after-choosing") + answer.chance("life-saved") > 0) {
        std::vector<Phrase> cures;
        for (const Cure& cure : all_cures()) {
            if (answer.chance(cure.event) > 0) {
                cures.push_back(event_sentence(answer, cure.event));
            }
        }
        return cures.empty() ? Phrase() : Phrase::list(std::move(cures), " ");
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
            .events = potion_events(),
            .headline = quaff_potion_headline,
            .otherwise = tr("nothing of note happens"),
            .values = potion_values(),
            .assumptions = {tr("You stand on plain floor, not on stairs or a sink, with no monster near."),
                            tr("What finds you while you are helpless is left out, and so is life in a new form.")},
            .rule = make_rule<QuaffPotion>};
}

} // namespace farlook::rules
