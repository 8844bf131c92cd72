#include "model/mechanics/generation/new_item.h"
#include "model/mechanics/scrolls/wand_blast.h"
#include "model/question/scenario.h"
#include "model/rules/items/enchanting.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<int> wishes_when_full{"charge-wand/wishes"};
constexpr Setting<std::string> explosion_message{"charge-wand/explosion-message"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

bool is_any_wand(const ItemKind& kind) {
    return kind.item_class == ItemClass::Wand;
}

struct ChargedWand {
    int recharges = 0;
    int charges = 0; ///< Kept after an explosion, whose damage depends on it.
    bool exploded = false;
    bool overfull = false;

    Phrase describe() const {
        return exploded ? tr("gone") : '(' + std::to_string(recharges) + ':' + std::to_string(charges) + ')';
    }
    auto operator<=>(const ChargedWand&) const = default;
};

constexpr int full_directional_wand = 8;
constexpr int full_other_wand = 15;

class ChargeWand {
public:
    ChargeWand(const Game& game, const Given& given)
        : her_(able_to_charge(given)),
          wand_(item_to_enchant(given, is_any_wand, tr("%1 is not a wand; try 'wand of fire (0:4)'"))),
          wishing_(wand_.is("wand of wishing")),
          scroll_(given.curse_status("scroll")),
          times_(given.tries()),
          full_(wishing_                                             ? game[setting::wishes_when_full]
                : wand_.kind->direction == Direction::NonDirectional ? full_other_wand
                                                                     : full_directional_wand),
          direction_varies_(wand_.is("wand of nothing") && game[setting::nothing_has_random_direction]),
          your_wand_(your_item(*wand_.kind)),
          explodes_(your_wand_ + ' ' + game[setting::explosion_message]) {
        constexpr int most_charges = 99;
        if (!wand_.charges_known || wand_.charges > most_charges) {
            Given::refuse(
                "item", tr("give the wand's recharges and charges (up to 99), as in '%1 (0:2)'").arg(wand_.kind->name));
        }
    }

    Outcome operator()(Dice& dice) const {
        const bool undirected =
            direction_varies_ && dice.one_in(2, {tr("In this game the wand asks for no direction, and so holds more"),
                                                 "charge-wand/direction"});
        const int full = undirected ? full_other_wand : full_;
        const ChargedWand end = dice.repeat(
            ChargedWand{wand_.recharges, wand_.charges}, times_, {tr("After all the scrolls"), "charge-wand/rule"},
            [](const ChargedWand& wand) { return wand.exploded; },
            [&](const ChargedWand& wand) { return charge(dice, wand, full); });
        return end.exploded ? Outcome().happen("exploded").record(survive_blast(dice, end, full))
                            : Outcome().set("charges", end.charges);
    }

private:
    /// Only whether she lives through it is kept.
    Fate survive_blast(Dice& dice, const ChargedWand& wand, int full) const {
        const int most_gained = wand.overfull ? 1 : full;
        const int most = most_harm_of_overcharged_wand(her_, *wand_.kind, wand.charges + most_gained);
        if (most < her_.hit_points()) {
            her_.note_harm(most);
            dice.note({tr("The explosion does up to %1 damage").arg(most), "charge-wand/blast"});
            return Fate(her_);
        }
        const Why why{tr("What the explosion does to you"), "charge-wand/blast"};
        return dice.merge(why, [&] {
            Fate fate(her_);
            const int gained = dice.uniform(1, most_gained, {tr("Charges that it was about to gain"), why.source});
            explode_overcharged_wand(dice, her_, fate, *wand_.kind, wand.charges + gained);
            return fate.over() ? fate : Fate(her_);
        });
    }

    ChargedWand charge(Dice& dice, ChargedWand wand, int full) const {
        if (is_worn_out(dice, wand.recharges)) {
            return explode(dice, std::max(wand.charges, 0), false);
        }
        ++wand.recharges;
        wand.charges = std::max(wand.charges, 0);
        if (scroll_ == CurseStatus::Cursed) {
            dice.note({tr("A cursed scroll empties a wand that is not blessed"), "charge-wand/strip"});
            const bool emptied = !wand_.blessed() && wand.charges > 0;
            dice.say(emptied ? your_wand_ + " vibrates briefly." : "Nothing happens.");
            return {wand.recharges, emptied ? 0 : wand.charges};
        }
        wand.charges =
            dice.draw({tr("Charges afterwards: the scroll's number, or else one more"), "charge-wand/refill"},
                      [&] { return refilled(wand.charges, full); });
        if (wishing_ && wand.charges > 3) {
            dice.note({tr("A wand of wishing cannot hold more than 3 charges"), "charge-wand/overfull"});
            return explode(dice, wand.charges, true);
        }
        dice.say(your_wand_ + (full == 1              ? " glows feebly blue for a moment."
                               : wand.charges >= full ? " glows blue for a moment."
                                                      : " glows briefly."));
        return wand;
    }

    bool is_worn_out(Dice& dice, int recharges) const {
        if (wishing_) {
            dice.note({tr("A wand of wishing takes one recharging and no more"), "charge-wand/wishing"});
            return recharges > 0;
        }
        return dice.chance(long{recharges} * recharges * recharges, 343,
                           {tr("The wand explodes: earlier rechargings, cubed, in 343"), "charge-wand/explode"});
    }

    /// A blessed scroll offers one of the five highest numbers; an uncursed one, any number up to that.
    Distribution<int> refilled(int charges, int full) const {
        Distribution<int> after;
        const int lowest = wishing_ ? full : full - 4;
        for (int high = lowest; high <= full; ++high) {
            const int low = scroll_ == CurseStatus::Blessed ? high : 1;
            const Fraction each = Fraction(1) / ((full - lowest + 1) * (high - low + 1));
            for (int offered = low; offered <= high; ++offered) {
                after[std::max(offered, charges + 1)] += each;
            }
        }
        return after;
    }

    ChargedWand explode(Dice& dice, int charges, bool overfull) const {
        dice.say(explodes_, "exploded");
        return {.charges = charges, .exploded = true, .overfull = overfull};
    }

    Character her_;
    Item wand_;
    bool wishing_;
    CurseStatus scroll_;
    Tries times_;
    int full_;
    bool direction_varies_;
    std::string your_wand_;
    std::string explodes_;
};

} // namespace

Scenario charge_wand() {
    return {
        .name = "charge-wand",
        .activity = Activity::Improving,
        .question = tr("What does a scroll of charging do to this wand?"),
        .keywords = {"recharge wand", "wand explodes", "recharge wand of wishing", "scroll of charging"},
        .parameters = {parameter::item("item", tr("Wand"), is_any_wand).required("wand of fire (1:2)"),
                       parameter::scroll(), parameter::times_or_until(most_scrolls, tr("Or until it explodes")),
                       parameter::hero("hp").folded(), parameter::hero("max-hp").folded()},
        .events = {{"exploded", tr("the wand explodes"), Severity::Bad}, rare_death()},
        .headline = [](const Answer& answer, const Given&) { return risk_headline(answer, "exploded", "charges"); },
        .otherwise = tr("the wand survives"),
        .values = {{"charges", tr("charges"), Quantity::Worse::Lower}},
        .assumptions = {tr("You do not zap the wand between scrolls.")},
        .rule = make_rule<ChargeWand>,
    };
}

} // namespace farlook::rules
