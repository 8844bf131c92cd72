#pragma once

#include "model/chance/dice.h"
#include "model/game/item.h"

/// What water does to things.
namespace farlook::setting {
constexpr Setting<bool> any_iron_rusts{"water-damage/any-iron-rusts"};
} // namespace farlook::setting

namespace farlook {

enum class WaterHarm { None, Blanked, Diluted, BecameWater, Rusted, Destroyed };

struct Wetting {
    int luck = 0;
    /// A deliberate dip, from which Luck is no protection. 3.4.3 has a different rule for dips, not this one.
    bool forced = false;
    /// Whether it is loose in the pack, where the game reports its fate, and not inside a container.
    bool in_open = true;
    /// The cloak over it, if it is the worn body armor.
    const Item* cloak = nullptr;
};

struct Wetted {
    /// What the game tells its caller; in some games a fountain does no more after anything but Nothing.
    enum class Report { Nothing, Greased, Damaged, Destroyed };

    Item item; ///< As it is afterwards.
    WaterHarm harm = WaterHarm::None;
    Report report = Report::Nothing;
    bool grease_lost = false;
    /// It is a container, and each thing in it must now be wetted in turn.
    bool leaked = false;

    auto operator<=>(const Wetted&) const = default;
};

/// Wets one item; a stack shares one fate. Its messages go with the events "blanked", "diluted", "became-water",
/// "rusted", "destroyed" and "grease-lost". How wet a towel gets is left out, and so is the harmless rust that some
/// games put on rings, wands and amulets.
Wetted wet(Dice& dice, const Game& game, const Item& item, const Wetting& wetting);

/// What water does to the item if nothing protects it.
WaterHarm water_harm(const Game& game, const Item& item);

/// Boxes and bags, the bag of tricks among them.
bool is_water_container(const ItemKind& kind);

} // namespace farlook
