#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace farlook {

/// In the games' order, which Role::base_attributes follows too.
enum class Attribute : unsigned char { Strength, Intelligence, Wisdom, Dexterity, Constitution, Charisma };

constexpr std::array all_attributes{Attribute::Strength,  Attribute::Intelligence, Attribute::Wisdom,
                                    Attribute::Dexterity, Attribute::Constitution, Attribute::Charisma};

/// "strength"
std::string_view attribute_name(Attribute attribute);

/// Strength, counted in the games' steps: 3 to 18, then a step for each of 18/01 to 18/**, then 19 to 25.
class Strength {
public:
    static constexpr int most_steps = 125;

    constexpr explicit Strength(int steps) : steps_(steps) {}
    /// As the status line shows it; 18/** has a percentile of 100.
    static constexpr Strength shown(int figure, int percentile = 0) {
        return Strength(figure > 18 ? figure + 100 : figure + percentile);
    }

    /// From "16", "18/50" or "18/**". Empty for any other text.
    static std::optional<Strength> named(std::string_view text);

    constexpr int steps() const { return steps_; }
    /// Squeezed into 3 to 25, as the games do for carrying, kicking and throwing.
    int condensed() const;
    /// "18/50"
    std::string text() const;

    auto operator<=>(const Strength&) const = default;

private:
    int steps_;
};

} // namespace farlook
