#include "model/mechanics/materials.h"
#include "model/mechanics/rolls.h"
#include "model/question/scenario.h"
#include "model/rules/items/enchanting.h"
#include "model/rules/items/wish_text.h"

#include <cstdlib>

namespace farlook::rules {
namespace {

bool is_usually_cursed_armor(const ItemKind& kind) {
    return kind.name == "fumble boots" || kind.name == "levitation boots" || kind.name == "gauntlets of fumbling" ||
           kind.name == "helm of opposite alignment";
}

class Wish {
public:
    Wish(const Game& game, const Given& given)
        : wish_(read_wish(game, given.text("text"))),
          kind_(wish_.kind),
          unlucky_(given.integer("luck") < 0),
          proofable_((is_damageable(game, *kind_) || kind_->name == "crysknife") &&
                     (erosion_matters(*kind_) || game.flag("wish/proofs-any-class"))),
          may_be_treated_(game.flag("wish/objects-may-start-treated") && erosion_matters(*kind_) &&
                          is_damageable(game, *kind_) && kind_->name != "worm tooth" && kind_->name != "unicorn horn"),
          random_plus_(escalating(3, 1)) {}

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        outcome.set("quantity", quantity(dice));
        if (wish_.enchantment) {
            outcome.set("enchantment", enchantment(dice, *wish_.enchantment));
        }
        if (wish_.curse_status) {
            if (unlucky_) {
                dice.note({tr("With negative Luck, any curse status asked for comes out cursed"), "wish/curse"});
            }
            outcome.set("curse-status", curse_status_name(unlucky_ ? CurseStatus::Cursed : *wish_.curse_status));
        }
        outcome.happen("erodeproof", erodeproof(dice));
        return outcome.happen(
            "greased", wish_.greased || (may_be_treated_ &&
                                         dice.one_in(1000, {tr("It happens to be greased"), "wish/random-grease"})));
    }

private:
    int quantity(Dice& dice) const {
        constexpr int most_missiles = 20;
        const bool missile = kind_->has(ItemFlag::Ammunition) || kind_->has(ItemFlag::Missile);
        if (!kind_->has(ItemFlag::Merges)) {
            if (wish_.count > 1) {
                dice.note({tr("What does not stack comes singly"), "wish/count"});
            }
            return 1;
        }
        if (missile && wish_.count <= most_missiles) {
            dice.note({tr("Up to %1 missiles are always granted").arg(most_missiles), "wish/count"});
            return wish_.count;
        }
        if (wish_.count == 1 ||
            dice.chance(6 - wish_.count, 6, {tr("The count is granted: a d6 beats it"), "wish/count"})) {
            return wish_.count;
        }
        return missile && kind_->name != "boomerang"
                   ? dice.uniform(6, 11, {tr("The size of a random stack"), "wish/stack"})
                   : 1;
    }

    int enchantment(Dice& dice, int asked) const {
        if (!takes_enchantment(*kind_)) {
            dice.note({tr("Only armor and weapons take an enchantment"), "wish/enchantment"});
            return kind_->name == "scroll of mail" ? 1 : 0; // That marks it as wished for.
        }
        const int size = std::abs(asked);
        const bool granted = size == 0 || dice.merge({tr("The enchantment is granted"), "wish/enchantment"}, [&] {
            return dice.chance(6 - size, 5, {tr("A d5 reaches the number asked for"), "wish/enchantment"}) ||
                   own_plus(dice) >= size;
        });
        if (!granted) {
            return 0;
        }
        if (unlucky_ && asked > 2) {
            dice.note({tr("With negative Luck, a plus above 2 becomes a minus"), "wish/reversed"});
            return -asked;
        }
        return asked;
    }

    /// The enchantment of the random object that the wish starts from, or 0 if it is not positive.
    int own_plus(Dice& dice) const {
        bool enchanted = false;
        if (kind_->item_class == ItemClass::Weapon) {
            enchanted = dice.one_in(11, {tr("The object is made with a plus of its own"), "wish/own-weapon"});
        } else if (kind_->item_class == ItemClass::Armor) {
            const bool at_risk = dice.chance(9, 10, {tr("The object may be made with a minus"), "wish/own-minus"});
            const bool minus = at_risk && (is_usually_cursed_armor(*kind_) ||
                                           dice.one_in(11, {tr("The object is made with a minus"), "wish/own-minus"}));
            enchanted = !minus && dice.one_in(10, {tr("The object is made with a plus of its own"), "wish/own-armor"});
        }
        return enchanted ? dice.draw({tr("Its own plus"), "wish/own-plus"}, [&] { return random_plus_; }) : 0;
    }

    bool erodeproof(Dice& dice) const {
        if (!wish_.erodeproof) {
            return may_be_treated_ && dice.one_in(100, {tr("It happens to be erodeproof"), "wish/random-proof"});
        }
        if (!proofable_) {
            dice.note({tr("What cannot erode is not made erodeproof"), "wish/proof"});
        } else if (unlucky_) {
            dice.note({tr("With negative Luck, erodeproofing is refused"), "wish/proof"});
        }
        return proofable_ && !unlucky_;
    }

    WishText wish_;
    const ItemKind* kind_;
    bool unlucky_;
    bool proofable_;
    bool may_be_treated_;
    Distribution<int> random_plus_;
};

std::vector<std::string> wishable_names(const Game& game) {
    return parameter::item("text", {}, is_covered_by_wish).suggestions(game);
}

} // namespace

Scenario wish() {
    std::vector<Quantity> values = enchanted_values();
    values.push_back({"quantity", tr("quantity"), Quantity::Worse::Lower});
    return {
        .name = "wish",
        .activity = Activity::Getting,
        .question = tr("What do I really get if I wish for this?"),
        .keywords = {"wishing", "wand of wishing", "+2 or +3", "wish for 2 scrolls", "best wish"},
        .parameters =
            {parameter::text("text", tr("Wish"), wishable_names).required("blessed greased +2 gray dragon scale mail"),
             parameter::luck()},
        .events = {{"erodeproof", tr("it comes erodeproof"), Severity::Good},
                   {"greased", tr("it comes greased"), Severity::Good}},
        .otherwise = tr("it comes neither erodeproof nor greased"),
        .values = std::move(values),
        .assumptions = {tr("You spell the name out in the game, which knows no abbreviations."),
                        tr("It is an ordinary game after its first turn, you are below experience level 18, and not on "
                           "the Quest.")},
        .rule = make_rule<Wish>,
    };
}

} // namespace farlook::rules
