#pragma once

#include "model/character/attributes.h"
#include "model/character/possession.h"

#include <optional>

/// What a pack does for whoever has it.
namespace farlook {

/// The points by which a piece of armor lowers the armor class, after its enchantment and erosion.
int armor_points(const Item& armor);
/// The same for all that is worn, rings and amulet included.
int armor_points(const std::vector<Possession>& pack);

/// What worn rings and helmets add to an attribute.
int attribute_bonus(const std::vector<Possession>& pack, Attribute attribute);
/// The figure that gauntlets of power, a dunce cap or Ogresmasher set, whatever her own.
std::optional<int> imposed_attribute(const Game& game, const std::vector<Possession>& pack, Attribute attribute);

constexpr int most_own_luck = 10;
constexpr int luck_item_bonus = 3;

bool confers_luck(const Item& item);
/// What luckstones and lucky artifacts add to her Luck: 3, -3 or 0.
int luck_from_items(const std::vector<Possession>& pack);

/// Worn things, wielded artifacts, and artifacts that work when carried.
Terms<Property> gear_properties(const Game& game, const std::vector<Possession>& pack);

} // namespace farlook
