#pragma once

#include "model/mechanics/harm/erosion.h"

#include <map>
#include <set>

namespace farlook {

/// What has happened to the things that she wears and wields. It points into her pack, and equal ones merge.
struct Wear {
    std::map<const Possession*, Item> changed;
    std::set<const Possession*> destroyed;

    /// As it now is.
    const Item& now(const Possession& item) const;
    void change(const Possession& item, const Item& to);
    /// Null if there is none, or none any more.
    const Possession* worn(const Character& her, Slot slot) const;
    /// The outermost of cloak, suit and shirt.
    const Possession* on_torso(const Character& her) const;
    /// Whether something that she still has is more eroded than it was.
    bool eroded() const;

    auto operator<=>(const Wear&) const = default;
};

/// `erode`, for a thing in her pack.
Eroded erode(Dice& dice, const Character& her, Wear& wear, const Possession& item, const Eroding& eroding);

/// Rust, rot, acid or fire seeks out a piece of her armor. Says whether it ended on her torso, covered or not, from
/// where fire goes on to her pack.
bool erode_armor(Dice& dice, const Character& her, Wear& wear, Erosion erosion);

/// The piece that a scroll or a disenchanter picks. Null if she wears none.
const Possession* pick_armor(Dice& dice, const Character& her, const Wear& wear);

/// Turns that piece to dust, unless it is an artifact that resists. Says whether it did.
bool disintegrate(Dice& dice, Wear& wear, const Possession& piece);
/// The destroy armor of 5.0.0: one to four random pieces erode, until one falls apart. Says whether any did.
bool decay_armor(Dice& dice, const Character& her, Wear& wear);

} // namespace farlook
