#include "model/mechanics/fate.h"
#include "model/mechanics/scrolls/ring_charging.h"
#include "model/question/scenario.h"
#include "model/question/unsettled.h"
#include "model/reading/items/item_line.h"
#include "model/rules/items/enchanting.h"
#include "model/rules/verdicts.h"

#include <cstdlib>

namespace farlook::rules {
namespace {

struct ChargedRing {
    int enchantment = 0; ///< Kept after an explosion, whose damage depends on it.
    bool exploded = false;

    Phrase describe() const { return (exploded ? tr("exploded at %1") : tr("enchantment %1")).arg(enchantment); }
    auto operator<=>(const ChargedRing&) const = default;
};

/// Most rings are made with a point or more, and each point is a risk.
Item ring_to_charge(const Given& given) {
    Item ring = item_to_enchant(given, is_chargeable_ring,
                                tr("%1 is not a ring that takes an enchantment; try '+3 ring of protection'"));
    if (given.has("enchantment") && !given.line().enchantment) {
        ring.enchantment = given.integer("enchantment");
    } else if (hides_enchantment(given)) {
        std::vector<Unsettled::Possibility> usual;
        for (int points = 0; points <= 3; ++points) {
            usual.push_back({std::to_string(points), tr("its enchantment is +%1").arg(points)});
        }
        throw Unsettled("enchantment", tr("the ring does not show its enchantment; give it, as in 'enchantment=2'"),
                        std::move(usual));
    }
    return ring;
}

class ChargeRing {
public:
    ChargeRing(const Game& /*game*/, const Given& given)
        : her_(able_to_charge(given)),
          ring_(ring_to_charge(given)),
          scroll_(given.curse_status("scroll")),
          times_(given.tries()) {}

    Outcome operator()(Dice& dice) const {
        const ChargedRing end = dice.repeat(
            ChargedRing{ring_.enchantment}, times_, {tr("After all the scrolls"), "charge-ring/rule"},
            [](const ChargedRing& ring) { return ring.exploded; },
            [&](const ChargedRing& ring) { return charge(dice, ring.enchantment); });
        if (!end.exploded) {
            return Outcome().set("enchantment", end.enchantment);
        }
        const int damage = roll_ring_blast(dice, her_, end.enchantment);
        Fate fate(her_);
        hurt(dice, her_, fate, damage);
        return Outcome().happen("exploded").set("damage", damage).record(fate);
    }

private:
    ChargedRing charge(Dice& dice, int enchantment) const {
        if (ring_explodes(dice, enchantment)) {
            dice.say(your_item(*ring_.kind) + " pulsates momentarily, then explodes!", "exploded");
            return {enchantment, true};
        }
        const int points = roll_ring_points(dice, scroll_);
        dice.say(your_item(*ring_.kind) + (points < 0 ? " spins counterclockwise" : " spins clockwise") +
                 " for a moment.");
        return {enchantment + points};
    }

    Character her_;
    Item ring_;
    CurseStatus scroll_;
    Tries times_;
};

} // namespace

Scenario charge_ring() {
    return {
        .name = "charge-ring",
        .activity = Activity::Improving,
        .question = tr("What does a scroll of charging do to this ring?"),
        .keywords = {"recharge ring", "enchant ring", "ring explodes", "scroll of charging"},
        .parameters = {parameter::item("item", tr("Ring"), is_chargeable_ring).required("+3 ring of protection"),
                       parameter::scroll(), parameter::times_or_until(most_scrolls, tr("Or until it explodes")),
                       parameter::integer("enchantment", tr("Enchantment, if it does not show it"), -50, 50, 0)
                           .by_default({})
                           .folded(),
                       parameter::hero("hp").folded()},
        .events = {{"exploded", tr("the ring explodes"), Severity::Bad}, rare_death()},
        .headline = [](const Answer& answer, const Given&) { return risk_headline(answer, "exploded", "enchantment"); },
        .otherwise = tr("the ring survives"),
        .values = {{"enchantment", tr("enchantment"), Quantity::Worse::Lower},
                   {"damage", tr("damage"), Quantity::Worse::Higher}},
        .rule = make_rule<ChargeRing>,
    };
}

} // namespace farlook::rules
