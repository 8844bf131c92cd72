#pragma once

#include "model/mechanics/striking/quarry.h"

#include <functional>

namespace farlook {

/// Whether to keep the figure that is dearest to follow, which is the damage of a melee attack or the hits of a volley,
/// or to keep nothing else.
enum class Tally : unsigned char { All, Cheap, Dearest };

/// How she strikes one blow.
struct Stroke {
    const Item* weapon = nullptr; ///< Null for a bare hand.
    bool thrown = false;
    bool one_of_two = false;
    bool silver_ring = false; ///< On the bare hand that strikes.
};

/// What one blow does, whatever hit points the monster has. It is ordered, so that equal ones merge.
struct Blow {
    bool landed = false;
    int damage = 0;
    bool slays = false;
    bool drains = false; ///< A level, and `drained` points of its maximum.
    int drained = 0;
    bool cancels = false;
    bool scares = false;
    bool stuns = false;
    bool staggers = false;
    bool shatters = false; ///< Her lance.

    Phrase describe() const;
    auto operator<=>(const Blow&) const = default;
};

/// Rolls a d20, which hits at `highest` or below, and then the damage. `highest` may roll.
Blow strike(Dice& dice, const Character& her, const Quarry& quarry, const Target& target, const Stroke& stroke,
            const std::function<int()>& highest);

/// All of the target that `strike` reads. For a draining weapon it may have to roll hit points.
Target as_struck(Dice& dice, const Quarry& quarry, Target& target, const Stroke& stroke);
void receive(Dice& dice, const Quarry& quarry, Target& target, const Blow& blow);

} // namespace farlook
