#include "model/mechanics/stride.h"

#include "model/mechanics/load.h"

namespace farlook {
namespace setting {
constexpr Setting<bool> speed_gives_whole_moves{"fight/speed-gives-whole-moves"};
} // namespace setting

namespace {

int eighths_lost_to(Encumbrance encumbrance) {
    switch (encumbrance) {
    case Encumbrance::Burdened:
        return 2;
    case Encumbrance::Stressed:
        return 4;
    case Encumbrance::Strained:
        return 6;
    case Encumbrance::Overtaxed:
        return 7;
    default:
        return 0;
    }
}

} // namespace

Stride::Stride(const Character& her)
    : speed_(her.form() != nullptr ? her.form()->speed : points_a_move),
      very_fast_(her.has(Property::VeryFastSpeed) || her.has_from_gear(Property::Speed)),
      fast_(!very_fast_ && her.has(Property::Speed)),
      eighths_lost_(eighths_lost_to(encumbrance_of(her))),
      whole_moves_(her.game()[setting::speed_gives_whole_moves]) {}

int Stride::roll(Dice& dice) const {
    int points = speed_;
    if (very_fast_ || fast_) {
        const Why why{tr("Your speed gives you more movement"), "fight/her-speed"};
        if (whole_moves_) {
            points += dice.chance(very_fast_ ? 2 : 1, 3, why) ? points_a_move : 0;
        } else {
            const int halves = (very_fast_ ? 1 : 0) + (dice.chance(very_fast_ ? 1 : 2, 3, why) ? 1 : 0);
            points += halves * points_a_move / 2;
        }
    }
    return points - points * eighths_lost_ / 8;
}

} // namespace farlook
