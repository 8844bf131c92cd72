#pragma once

#include <compare>

namespace farlook {

/// Who is alive at the end.
enum class Survivors : unsigned char { She, It, Both };

struct DuelEnd {
    static constexpr int unhurt = 5;

    bool won = false;
    bool fell = false;     ///< Her hit points ran out, or something killed her outright.
    long turn = 0;         ///< In which one of them died; 0 if neither did.
    int quarters_left = 0; ///< Of the hit points that she began with, rounded up, or `unhurt`.
    bool called_for_help = false;

    auto operator<=>(const DuelEnd&) const = default;
};

constexpr int quarters_of(int hit_points, int at_first) {
    return hit_points == at_first ? DuelEnd::unhurt : (4 * hit_points + at_first - 1) / at_first;
}

} // namespace farlook
