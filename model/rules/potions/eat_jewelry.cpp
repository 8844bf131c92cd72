#include <algorithm>
#include <cstdlib>

#include "model/game/word_title.h"
#include "model/mechanics/eating/choking.h"
#include "model/mechanics/eating/jewelry.h"
#include "model/question/answer.h"
#include "model/question/given.h"
#include "model/rules/able.h"
#include "model/rules/implied.h"
#include "model/rules/known_look.h"
#include "model/rules/verdicts.h"
#include "model/text/strings.h"

namespace farlook::rules {
namespace {

bool is_edible_jewelry(const ItemKind& kind) {
    return (kind.item_class == ItemClass::Ring || kind.item_class == ItemClass::Amulet) &&
           !kind.name.ends_with("Amulet of Yendor");
}

/// A gelatinous cube can eat a wooden ring.
bool eats_jewelry(const Species& species) {
    return species.has(Trait::Metallivore) || species.name == "gelatinous cube";
}

/// What it is made of goes with its look, which each game deals out anew. Null if the look is not known.
const ItemKind* model_of_look(const Given& given) {
    const std::string look = known_look(given);
    const auto& kinds = given.her().game().items();
    const auto model = std::ranges::find(kinds, look, &ItemKind::unidentified_name);
    return look.empty() || model == kinds.end() ? nullptr : &*model;
}

bool can_digest(const Species& form, const ItemKind& model) {
    if (form.name == "rust monster") {
        return model.material == Material::Iron;
    }
    return form.has(Trait::Metallivore) ? model.is_metallic() : model.is_organic();
}

std::vector<Supposition> jewelry_suppositions(const Answer& /*answer*/, const Given& given) {
    if (given.item().kind->item_class != ItemClass::Ring || model_of_look(given) != nullptr) {
        return {};
    }
    return {{"item", tr("the ring is of a stuff that your form can eat")}};
}

class EatJewelry {
public:
    EatJewelry(const Game& /*game*/, const Given& given)
        : her_(with_strength_of_form(given)), item_(given.item()), bonus_(given.integer("bonus")) {
        if (!is_edible_jewelry(*item_.kind)) {
            Given::refuse("item", tr("give a ring or an ordinary amulet, not %1").arg(in_quotes(item_.kind->name)));
        }
        if (her_.form() == nullptr || !eats_jewelry(*her_.form())) {
            Given::refuse("form", tr("you cannot eat jewelry in this form; try 'xorn' or 'rock mole'"));
        }
        check_able_to_eat(her_);
        if (her_.hunger() == Hunger::Satiated && !her_.is_breathless()) {
            Given::refuse("hunger",
                          tr("eating while Satiated can choke you to death; wait, or give 'hunger=not hungry'"));
        }
        const bool amulet = item_.kind->item_class == ItemClass::Amulet;
        if (amulet && item_.worn) {
            Given::cannot(tr("you are wearing the amulet"));
        }
        if (amulet && her_.form_is("gelatinous cube")) {
            Given::refuse("form", tr("a gelatinous cube cannot eat an amulet, which is of iron; try 'xorn'"));
        }
        if (const ItemKind* model = model_of_look(given); model != nullptr && !can_digest(*her_.form(), *model)) {
            Given::cannot(tr("your form cannot eat what the %1 is made of").arg(model->unidentified_name));
        }
        if (item_.erodeproof && her_.form_is("rust monster")) {
            Given::cannot(tr("it is rustproof, so you would spit it out and be stunned"));
        }
        if (!given.typed("bonus") && item_.kind->confers(Property::Protection)) {
            bonus_ = her_.protection();
        }
    }

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        outcome.set("intrinsic", "none").set("bonus-gained", 0);
        if (item_.is("ring of slow digestion")) {
            dice.say("This ring is indigestible!");
            return outcome;
        }
        if (item_.cursed()) {
            dice.assume(tr("A cursed one tastes rotten, which may briefly confuse, blind or fell you."));
        }
        outcome.happen("eaten");
        if (!dice.one_in(item_.kind->item_class == ItemClass::Ring ? 3 : 5,
                         {tr("Its magic takes effect"), "eat-jewelry/rule"})) {
            return outcome;
        }
        if (item_.is("amulet of strangulation")) {
            Fate fate(her_);
            choke(dice, her_, fate);
            if (!fate.over()) {
                dice.say("You choke, but recover your composure.");
            }
            return fate.over() ? Outcome().record(fate) : outcome;
        }
        if (const Property property = property_of_eaten(her_, item_); property != Property::None) {
            outcome.set("intrinsic", property == Property::AutomaticSearching ? "searching" : spelling(property));
        }
        return outcome.happen("changed-sex", item_.is("amulet of change"))
            .happen("reverted", item_.is("amulet of unchanging") && !her_.has(Property::Unchanging))
            .happen("levitating", item_.is("ring of levitation") && (item_.worn || !her_.has(Property::Levitation)))
            .set("bonus-gained", bonus_of_eaten(dice, her_, item_, bonus_));
    }

private:
    Character her_;
    Item item_;
    int bonus_;
};

Phrase eat_jewelry_headline(const Answer& answer, const Given& /*given*/) {
    for (const auto& [intrinsic, chance] : answer.value("intrinsic")) {
        if (amount_text(intrinsic) != "none") {
            return chance_sentence(tr("you gain %1 for good").arg(word_title(amount_text(intrinsic))), chance);
        }
    }
    Distribution<Amount> bonuses = answer.value("bonus-gained");
    bonuses.erase(Amount(0L));
    if (!bonuses.empty()) {
        Fraction chance;
        for (const auto& entry : bonuses) {
            chance += entry.second;
        }
        return chance_sentence(tr("your bonus changes by %1").arg(range_phrase(bonuses)), chance);
    }
    for (const char* key : {"levitating", "changed-sex", "reverted"}) {
        if (answer.chance(key) > 0) {
            return event_sentence(answer, key);
        }
    }
    return tr("You gain nothing from it.");
}

} // namespace

Scenario eat_jewelry() {
    return {.name = "eat-jewelry",
            .activity = Activity::Eating,
            .question = tr("What do I gain by eating this ring or amulet?"),
            .keywords = {"eat ring", "eat amulet", "eat jewelry", "metallivore", "xorn eats rings"},
            .parameters = {parameter::item("item", tr("Ring or amulet"), is_edible_jewelry)
                               .required("+3 ring of increase damage"),
                           parameter::form(eats_jewelry).by_default("xorn"),
                           parameter::integer("bonus", tr("Bonus that you have"), -100, 100, 0)
                               .explained(tr("Of damage, accuracy or protection, apart from worn rings"))},
            .events = {{"died", tr("you choke to death"), Severity::Fatal},
                       {"reverted", tr("you return to your own form"), Severity::Bad},
                       {"changed-sex", tr("you change sex")},
                       {"levitating", tr("you levitate")},
                       {"eaten", tr("you eat it")}},
            .headline = eat_jewelry_headline,
            .otherwise = tr("you cannot digest it"),
            .values = {{"intrinsic", tr("intrinsic gained")}, {"bonus-gained", tr("bonus gained")}},
            .assumptions = {tr("In this game it is made of something that your form can eat."),
                            tr("A change in an attribute lasts only as long as the form.")},
            .supposes = jewelry_suppositions,
            .rule = make_rule<EatJewelry>};
}

} // namespace farlook::rules
