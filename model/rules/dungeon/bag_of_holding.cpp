#include "model/question/scenario.h"

#include <algorithm>

namespace farlook::rules {
namespace {

class BagOfHolding {
public:
    BagOfHolding(const Game& /*game*/, const Given& given) : item_(given.item()), layers_(given.integer("layers")) {}

    Outcome operator()(Dice& dice) const {
        if (!is_explosive(dice)) {
            return {};
        }
        const long sides = 1L << std::min(layers_, 7);
        if (!dice.chance(layers_ + 1, sides,
                         {tr("The magic reaches the bag through any sacks"), "bag-of-holding/rule"})) {
            return {};
        }
        dice.say("As you put it inside, you are blasted by a magical explosion!", "exploded");
        return Outcome().happen("exploded");
    }

private:
    bool is_explosive(Dice& dice) const {
        if (item_.is("bag of holding")) {
            return true;
        }
        if (!item_.is("wand of cancellation") && !item_.is("bag of tricks")) {
            dice.note({tr("Only a magical bag or a wand of cancellation sets it off"), "bag-of-holding/rule"});
            return false;
        }
        if (!item_.charges_known) {
            dice.assume(tr("The item has at least one charge."));
            return true;
        }
        dice.note({tr("It is harmless only with no charges left"), "bag-of-holding/empty"});
        return item_.charges > 0;
    }

    Item item_;
    int layers_;
};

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
            .events = {{"exploded", tr("the bag explodes"), Severity::Bad}},
            .otherwise = tr("the bag survives"),
            .assumptions = {tr("What you put in holds nothing else, and goes in once: each new try is a new risk.")},
            .rule = make_rule<BagOfHolding>};
}

} // namespace farlook::rules
