#pragma once

#include <string>
#include <vector>

namespace farlook {

inline constexpr int most_damage_dice = 100;
inline constexpr int most_damage_sides = 1000;

/// A sum of dice and a flat amount, such as a battle-axe's 1d6+2d4.
struct DamageDice {
    struct Roll {
        int count = 1;
        int sides = 0;

        bool operator==(const Roll&) const = default;
    };

    std::vector<Roll> rolls; ///< No two have the same sides.
    int flat = 0;

    void add(Roll roll);
    int least() const;
    int most() const;
    /// "1d6+2d4", "1d6+1", "0"
    std::string text() const;

    bool operator==(const DamageDice&) const = default;
};

} // namespace farlook
