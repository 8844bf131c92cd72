#include "model/mechanics/wands/item_polymorph.h"
#include "model/question/scenario.h"
#include "model/rules/finds/dungeon_place.h"

namespace farlook::rules {
namespace {

bool can_be_polypiled(const ItemKind& kind) {
    return kind.item_class != ItemClass::Coin && kind.name != "scroll of mail";
}

class Polypile {
public:
    Polypile(const Game& game, const Given& given)
        : her_(given.her()), item_(given.item()), times_read_(given.integer("times-read")) {
        constexpr int largest_stack = 32767;
        if (!can_be_polypiled(*item_.kind)) {
            Given::refuse("item", tr("gold and mail never become anything else"));
        }
        if (item_.quantity > largest_stack) {
            Given::refuse("item", tr("the stack is too large; give at most 32767"));
        }
        if (item_.kind->item_class == ItemClass::Gem) {
            if (const DungeonPlace place = dungeon_place_of(game, given);
                place.region != DungeonPlace::Region::Elsewhere) {
                origin_.depth = place.depth;
            }
        }
    }

    Outcome operator()(Dice& dice) const {
        if (resists_polymorph(dice, her_.game(), item_)) {
            return Outcome().happen("resisted").set("quantity", item_.quantity);
        }
        if (shudders(dice, item_)) {
            return shake_apart(dice);
        }
        const Item result = polymorphed_item(dice, her_.game(), item_, origin_, times_read_);
        // The player names the slime mold, so the game itself calls that kind a fruit.
        const std::string name = result.is("slime mold") ? "fruit" : result.kind->name;
        return Outcome()
            .happen("polymorphed")
            .happen("magical", result.kind->has(ItemFlag::Magical))
            .set("becomes", name)
            .set("quantity", result.quantity);
    }

private:
    Outcome shake_apart(Dice& dice) const {
        dice.say("You feel shuddering vibrations.", "shuddered");
        const int count = item_.quantity;
        const int left = count == 1 ? 0 : dice.uniform(1, count - 1, {tr("Left of the stack"), "polypile/shock"});
        const bool golem = left > 1 && dice.at_least_once(count, 1, her_.luck() + 45,
                                                          {tr("A golem rises from what is left"), "polypile/golem"});
        return golem ? Outcome().happen("shuddered").happen("golem")
                     : Outcome().happen("shuddered").set("quantity", left);
    }

    Character her_;
    Item item_;
    int times_read_;
    ItemOrigin origin_;
};

} // namespace

Scenario polypile() {
    using enum Severity;
    return {
        .name = "polypile",
        .activity = Activity::Getting,
        .question = tr("What will this item become under a wand of polymorph?"),
        .keywords = {"polypiling", "polymorph items", "polymorph a pile", "shuddering vibrations", "golem"},
        .parameters = {parameter::item("item", tr("Item"), can_be_polypiled).required("unicorn horn"),
                       parameter::integer("times-read", tr("Times read or polymorphed"), 0, 4, 0).folded(),
                       parameter::depth().folded(), dungeon_place_parameter().folded(), parameter::luck().folded()},
        .events = {{"golem", tr("a golem rises"), Bad},
                   {"shuddered", tr("some or all of it is destroyed"), Bad},
                   {"resisted", tr("it is not affected"), Neutral},
                   {"polymorphed", tr("it polymorphs"), Neutral},
                   {"magical", tr("it becomes something magical"), Good}},
        .leads = {"polymorphed", "magical", "shuddered"},
        .exactly_one_of = {"resisted", "shuddered", "polymorphed"},
        .values = {{"becomes", tr("what it becomes")}, {"quantity", tr("number left"), Quantity::Worse::Lower}},
        .assumptions = {tr("The item lies alone and is hit once. In a pile each item fares the same, but a golem is "
                           "likelier and uses up others."),
                        tr("It is not an egg that you laid, the horn of a revived unicorn, or a ball chained to you.")},
        .rule = make_rule<Polypile>,
    };
}

} // namespace farlook::rules
