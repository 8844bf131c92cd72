#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

#include <array>

namespace farlook::setting {
constexpr Setting<bool> horn_restores_attributes{"apply-unicorn-horn/restores-attributes"};
constexpr Setting<bool> horn_knows_deafness{"apply-unicorn-horn/cures-and-causes-deafness"};
} // namespace farlook::setting

namespace farlook {

/// The horn treats all troubles alike, and all attributes, so which they are is left out until the end.
struct Ailments {
    struct Loss {
        int points = 0;
        int listed = 0; ///< Those that this application may still restore.
        auto operator<=>(const Loss&) const = default;
    };

    int troubles = 0;
    std::array<Loss, all_attributes.size()> losses; ///< Sorted.

    int points() const;
    /// No more than three points of one attribute come back at a time.
    void list_anew();
    bool none_listed() const;
    Phrase describe() const { return tr("troubles left: %1; points left: %2").arg(troubles).arg(points()); }
    auto operator<=>(const Ailments&) const = default;
};

/// One use of a unicorn horn that is not cursed.
Ailments apply_horn(Dice& dice, const Item& horn, const Ailments& before);

struct HornCurse {
    std::string_view event; ///< Names the trouble that she gets, if any.
    Condition trouble = Condition::None;
    int turns = 0;
    int attribute_change = 0;
};

HornCurse apply_cursed_horn(Dice& dice, const Character& her);

} // namespace farlook
