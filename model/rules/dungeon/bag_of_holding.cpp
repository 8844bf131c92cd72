#include "model/mechanics/harm/defences.h"
#include "model/mechanics/water/water_damage.h"
#include "model/question/answer.h"
#include "model/question/scenario.h"
#include "model/reading/hero/hero.h"
#include "model/rules/able.h"

#include <algorithm>

namespace farlook::rules {
namespace {

bool hides_something(const Possession& item) {
    return item.holds_more || std::any_of(item.contents.begin(), item.contents.end(), hides_something);
}

class BagOfHolding {
public:
    BagOfHolding(const Game& /*game*/, const Given& given)
        : her_(given.her()), item_(given.item()), layers_(given.integer("layers")) {
        check_able_to_use_container(her_);
        if (hides_something(item_) && !item_.is("bag of holding")) {
            Given::refuse(
                "item",
                tr("Farlook does not know what is in it; paste its contents, or ask about each with 'layers=1'"));
        }
    }

    Outcome operator()(Dice& dice) const {
        if (layers_ == 0 && is_petrifying_corpse(&item_) && her_.worn(Slot::Gloves) == nullptr) {
            dice.note({tr("You touch the corpse with your bare hands"), "bag-of-holding/corpse"});
            Fate touched(her_);
            petrify(dice, her_, touched);
            return Outcome().record(touched);
        }
        if (!sets_it_off(dice, item_, layers_)) {
            return {};
        }
        dice.say("As you put it inside, you are blasted by a magical explosion!", "exploded");
        Fate fate(her_);
        const int most_damage = 36;
        her_.note_harm(most_damage);
        if (her_.hit_points() <= most_damage) {
            hurt(dice, her_, fate, dice.total(6, 6, {tr("Damage"), "bag-of-holding/rule"}));
        }
        return Outcome().happen("exploded").record(fate);
    }

private:
    static bool sets_it_off(Dice& dice, const Possession& item, int layers) {
        const Why why{tr("The magic reaches the bag through any sacks"), "bag-of-holding/rule"};
        if (is_explosive(dice, item) && dice.chance(layers + 1, 1L << std::min(layers, 7), why)) {
            return true;
        }
        return std::any_of(item.contents.begin(), item.contents.end(),
                           [&](const Possession& inside) { return sets_it_off(dice, inside, layers + 1); });
    }

    static bool is_explosive(Dice& dice, const Item& item) {
        if (item.is("bag of holding")) {
            return true;
        }
        if (!item.is("wand of cancellation") && !item.is("bag of tricks")) {
            dice.note({tr("Only a magical bag or a wand of cancellation sets it off"), "bag-of-holding/rule"});
            return false;
        }
        if (!item.charges_known) {
            dice.assume(tr("The item has at least one charge."));
            return true;
        }
        dice.note({tr("It is harmless only with no charges left"), "bag-of-holding/empty"});
        return item.charges > 0;
    }

    Character her_;
    Possession item_;
    int layers_;
};

/// A container that she has not looked into, and any in the oldest game, does not say that it holds something.
std::vector<Supposition> bag_suppositions(const Answer& answer, const Given& given) {
    const Possession item = given.item();
    if (!is_water_container(*item.kind) || answer.chance("exploded") > 0 || item.letter == '\0' ||
        !item.contents.empty() || given.line().contained) {
        return {};
    }
    return {{"item", tr("there is no wand of cancellation or magical bag inside it")}};
}

} // namespace

Scenario bag_of_holding() {
    const auto is_wand_or_bag = [](const ItemKind& kind) {
        return kind.item_class == ItemClass::Wand || kind.unidentified_name == "bag";
    };
    return {.name = "bag-of-holding",
            .activity = Activity::UsingItems,
            .question = tr("Will my bag of holding explode if I put this in?"),
            .keywords = {"bag of holding explosion", "nest bags", "wand of cancellation in bag", "bag of tricks"},
            .parameters = {parameter::item("item", tr("Item"), is_wand_or_bag).required("wand of cancellation (0:4)"),
                           parameter::integer("layers", tr("Sacks around it"), 0, 10, 0)},
            .events = {{"died", tr("you die"), Severity::Fatal}, {"exploded", tr("the bag explodes"), Severity::Bad}},
            .leads = {"exploded"},
            .otherwise = tr("the bag survives"),
            .assumptions = {tr("It goes in once: each new try is a new risk.")},
            .supposes = bag_suppositions,
            .rule = make_rule<BagOfHolding>};
}

} // namespace farlook::rules
