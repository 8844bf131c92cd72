#include <algorithm>
#include <cstdlib>

#include "model/game/word_title.h"
#include "model/mechanics/harm/health.h"
#include "model/mechanics/load.h"
#include "model/question/answer.h"
#include "model/question/given.h"
#include "model/rules/potions/cures.h"
#include "model/text/strings.h"

namespace farlook::setting {
constexpr Setting<bool> eaten_bonus_is_bounded{"eat-jewelry/high-bonuses-grow-slowly"};
constexpr Setting<bool> hunger_prevents_choking{"eat-jewelry/hunger-prevents-choking"};
} // namespace farlook::setting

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

/// Past 9 a bonus takes only part of what the ring has, and past 39 nothing.
int bounded_increase(Dice& dice, int bonus, int increase) {
    const Why why{tr("What a high bonus takes from the ring"), "eat-jewelry/bounded"};
    const int had = std::abs(bonus);
    const int offered = std::abs(increase);
    if (bonus * increase <= 0 || had + offered < 10) {
        return increase;
    }
    int taken = 0;
    if (had + offered < 20) {
        taken = std::max(dice.uniform(1, offered, why), 10 - had);
    } else if (had + offered < 40) {
        taken = dice.chance(offered - 1, offered, why) ? 1 : 0;
        taken = had + taken < 20 ? dice.uniform(1, 20 - had, why) : taken;
    }
    return increase < 0 ? -taken : taken;
}

class EatJewelry {
public:
    EatJewelry(const Game& game, const Given& given)
        : game_(&game), her_(given.her()), item_(given.item()), bonus_(given.integer("bonus")) {
        if (!is_edible_jewelry(*item_.kind)) {
            Given::refuse("item", tr("give a ring or an ordinary amulet, not %1").arg(in_quotes(item_.kind->name)));
        }
        if (her_.form() == nullptr || !eats_jewelry(*her_.form())) {
            Given::refuse("form", tr("you cannot eat jewelry in this form; try 'xorn' or 'rock mole'"));
        }
        if (her_.is(Condition::Strangled)) {
            Given::cannot(tr("you are being strangled, and cannot eat"));
        }
        if (encumbrance_of(her_) >= Encumbrance::Overtaxed) {
            Given::cannot(tr("you carry too much to eat"));
        }
        const bool amulet = item_.kind->item_class == ItemClass::Amulet;
        if (amulet && item_.worn) {
            Given::cannot(tr("you are wearing the amulet"));
        }
        if (amulet && her_.form_is("gelatinous cube")) {
            Given::refuse("form", tr("a gelatinous cube cannot eat an amulet, which is of iron; try 'xorn'"));
        }
        if (her_.form_has(Trait::Strong) && !given.states(Part::Strength)) {
            const int strength = strength_of_form(game, *her_.form()).steps();
            her_ = her_.with([&](CharacterSheet& sheet) { sheet.attributes.front() = strength; });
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
            choke(dice, fate);
            return fate.over() ? Outcome().record(fate) : outcome;
        }
        if (const Property property = lasting_property(); property != Property::None) {
            outcome.set("intrinsic", property == Property::AutomaticSearching ? "searching" : spelling(property));
        }
        return outcome.happen("changed-sex", item_.is("amulet of change"))
            .happen("reverted", item_.is("amulet of unchanging") && !her_.has(Property::Unchanging))
            .happen("levitating", item_.is("ring of levitation") && (item_.worn || !her_.has(Property::Levitation)))
            .set("bonus-gained", gain_bonus(dice));
    }

private:
    void choke(Dice& dice, Fate& fate) const {
        const bool safe =
            her_.is_breathless() || ((*game_)[setting::hunger_prevents_choking] && her_.has(Property::Hunger));
        if (dice.chance(safe ? 20 : 1, 20, {tr("You choke, but recover"), "eat-jewelry/choke"})) {
            dice.say("You choke, but recover your composure.");
        } else {
            die(dice, her_, fate);
        }
    }

    Property lasting_property() const {
        using enum Property;
        if (item_.is("ring of free action")) {
            return her_.has_intrinsic(SleepResistance) ? None : SleepResistance;
        }
        for (const Property spent :
             {Adornment, Protection, Levitation, SustainAbility, LifeSaving, Reflection, Flying, Unchanging}) {
            if (item_.kind->confers(spent)) {
                return None;
            }
        }
        for (const auto& spelled : spellings(None)) {
            if (item_.kind->confers(spelled.word) && !her_.has_intrinsic(spelled.word)) {
                return spelled.word;
            }
        }
        return None;
    }

    int gain_bonus(Dice& dice) const {
        for (const auto& [ring, attribute] : {std::pair{"ring of adornment", Attribute::Charisma},
                                              std::pair{"ring of gain strength", Attribute::Strength},
                                              std::pair{"ring of gain constitution", Attribute::Constitution}}) {
            if (item_.is(ring)) {
                Health health(her_);
                change_attribute(her_, health, attribute, item_.enchantment);
                return health.change(attribute);
            }
        }
        if (!item_.kind->confers(Property::Protection) && !item_.kind->bare_name.starts_with("increase ")) {
            return 0;
        }
        const int increase = item_.is("amulet of guarding") ? 2 : item_.enchantment;
        return (*game_)[setting::eaten_bonus_is_bounded] ? bounded_increase(dice, bonus_, increase) : increase;
    }

    const Game* game_;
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
            return chance_sentence(answer.question.scenario->event(key).title, answer.chance(key));
        }
    }
    return tr("You gain nothing from it.");
}

} // namespace

Scenario eat_jewelry() {
    return {
        .name = "eat-jewelry",
        .activity = Activity::Eating,
        .question = tr("What do I gain by eating this ring or amulet?"),
        .keywords = {"eat ring", "eat amulet", "eat jewelry", "metallivore", "xorn eats rings"},
        .parameters =
            {parameter::item("item", tr("Ring or amulet"), is_edible_jewelry).required("+3 ring of increase damage"),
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
        .assumptions = {tr("In this game it is made of something that your form can eat, and you are not satiated."),
                        tr("A change in an attribute lasts only as long as the form.")},
        .rule = make_rule<EatJewelry>};
}

} // namespace farlook::rules
