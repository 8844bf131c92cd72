#pragma once

#include "model/mechanics/stride.h"

#include <vector>

namespace farlook {

/// The order of moves between her and one monster.

enum class Mover : unsigned char { Her, Monster, TurnEnds };

/// Whose move it is, and the movement points that each has left after it.
struct Beat {
    Mover mover = Mover::Her;
    int hers = 0;
    int its = 0;

    auto operator<=>(const Beat&) const = default;
};

class Pace {
public:
    Pace(const Character& her, const Species& species);

    /// Her move, with one turn's points in hand for the monster.
    Beat first(Dice& dice) const;
    Beat next(Dice& dice, const Beat& beat) const;
    /// The moves of a turn that they begin with so many points.
    std::vector<Mover> order(int hers, int its) const;
    /// The movement points that one turn gives.
    int roll_hers(Dice& dice) const { return stride_.roll(dice); }
    int roll_its(Dice& dice) const;

private:
    Beat after(const Beat& beat) const;

    Stride stride_;
    int its_speed_;
    bool rounds_at_random_;
    int interrupts_from_; ///< With so many points she moves between two moves of the monster.
};

} // namespace farlook
