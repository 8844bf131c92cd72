#include "model/mechanics/difficulty.h"

#include "model/mechanics/whereabouts.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> towers_count_deeper{"monster-health/upward-branches-count-as-deeper"};
constexpr Setting<bool> aggravation_doubles_depth{"monster-health/worn-aggravation-doubles-depth"};
} // namespace farlook::setting

namespace farlook {

int difficulty_at(const Character& her, int depth, int floors_up) {
    const Game& game = her.game();
    const bool climbs = game[setting::towers_count_deeper] && her.carried("Amulet of Yendor") == nullptr;
    const int difficulty = depth + (climbs ? 2 * floors_up : 0);
    const bool doubled = game[setting::aggravation_doubles_depth] && her.has_from_gear(Property::AggravateMonster);
    return doubled ? std::min(2 * difficulty, 50) : difficulty;
}

Difficulty difficulty_around(const Character& her) {
    if (is_on_the_planes(her)) {
        return {difficulty_at(her, shallowest_sanctum + her.level() / 2),
                difficulty_at(her, deepest_sanctum + her.level() / 2)};
    }
    // The Amulet makes it the deepest level that she has reached, which is at least the Sanctum.
    if (her.carried("Amulet of Yendor") != nullptr && her.depth() < shallowest_sanctum) {
        return {difficulty_at(her, shallowest_sanctum), difficulty_at(her, deepest_sanctum)};
    }
    const int floors = her.branch() == "sokoban" ? 4 : her.branch() == "vlad's tower" ? 3 : 0;
    return {difficulty_at(her, her.depth(), std::min(floors, 1)), difficulty_at(her, her.depth(), floors)};
}

int supposed_difficulty(Dice& dice, const Character& her) {
    const Difficulty difficulty = difficulty_around(her);
    if (her.carried("Amulet of Yendor") != nullptr && !is_on_the_planes(her)) {
        dice.assume(tr("The level counts as depth %1. With the Amulet, give the deepest level reached as the depth.")
                        .arg(difficulty.most));
    } else if (difficulty.least != difficulty.most) {
        dice.assume(tr("The level counts as depth %1, the most that it can in this branch.").arg(difficulty.most));
    }
    return difficulty.most;
}

} // namespace farlook
