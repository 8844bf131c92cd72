#include "model/mechanics/scrolls/wand_charging.h"

#include "model/mechanics/generation/new_item.h"
#include "model/mechanics/scrolls/enchanted.h"
#include "model/mechanics/scrolls/wand_blast.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<int> wishes_when_full{"charge-wand/wishes"};
constexpr Setting<std::string> explosion_message{"charge-wand/explosion-message"};
} // namespace farlook::setting

namespace farlook {
namespace {

constexpr int full_directional_wand = 8;
constexpr int full_other_wand = 15;

} // namespace

WandCharging::WandCharging(const Game& game, const Item& wand, CurseStatus scroll)
    : wand_(wand),
      wishing_(wand.is("wand of wishing")),
      scroll_(scroll),
      full_(wishing_                                            ? game[setting::wishes_when_full]
            : wand.kind->direction == Direction::NonDirectional ? full_other_wand
                                                                : full_directional_wand),
      direction_varies_(wand.is("wand of nothing") && game[setting::nothing_has_random_direction]),
      your_wand_(your_item(*wand.kind)),
      explodes_(your_wand_ + ' ' + game[setting::explosion_message]) {}

int WandCharging::roll_full(Dice& dice) const {
    const bool undirected =
        direction_varies_ &&
        dice.one_in(2, {tr("In this game the wand asks for no direction, and so holds more"), "charge-wand/direction"});
    return undirected ? full_other_wand : full_;
}

Fate WandCharging::survive_blast(Dice& dice, const Character& her, const ChargedWand& wand, int full) const {
    const int most_gained = wand.overfull ? 1 : full;
    const int most = most_harm_of_overcharged_wand(her, *wand_.kind, wand.charges + most_gained);
    if (most < her.hit_points()) {
        her.note_harm(most);
        dice.note({tr("The explosion does up to %1 damage").arg(most), "charge-wand/blast"});
        return Fate(her);
    }
    const Why why{tr("What the explosion does to you"), "charge-wand/blast"};
    return dice.merge(why, [&] {
        Fate fate(her);
        const int gained = dice.uniform(1, most_gained, {tr("Charges that it was about to gain"), why.source});
        explode_overcharged_wand(dice, her, fate, *wand_.kind, wand.charges + gained);
        return fate.over() ? fate : Fate(her);
    });
}

ChargedWand WandCharging::charge(Dice& dice, ChargedWand wand, int full) const {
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
    wand.charges = dice.draw({tr("Charges afterwards: the scroll's number, or else one more"), "charge-wand/refill"},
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

bool WandCharging::is_worn_out(Dice& dice, int recharges) const {
    if (wishing_) {
        dice.note({tr("A wand of wishing takes one recharging and no more"), "charge-wand/wishing"});
        return recharges > 0;
    }
    return dice.chance(long{recharges} * recharges * recharges, 343,
                       {tr("The wand explodes: earlier rechargings, cubed, in 343"), "charge-wand/explode"});
}

Distribution<int> WandCharging::refilled(int charges, int full) const {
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

ChargedWand WandCharging::explode(Dice& dice, int charges, bool overfull) const {
    dice.say(explodes_, "exploded");
    return {.charges = charges, .exploded = true, .overfull = overfull};
}

} // namespace farlook
