#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

namespace farlook {

constexpr int points_a_move = 12;

/// The movement points that a turn gives her.
class Stride {
public:
    explicit Stride(const Character& her);

    int roll(Dice& dice) const;

private:
    int speed_;
    bool very_fast_;
    bool fast_;
    int eighths_lost_; ///< To her load.
    bool whole_moves_;
};

} // namespace farlook
