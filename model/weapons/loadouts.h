#pragma once

#include "model/character/character.h"

#include <optional>

namespace farlook::weapons {

/// What she might fight with. With no first weapon, it is her bare hands.
struct Loadout {
    std::optional<Item> first;
    std::optional<Item> second;

    /// "+2 long sword and silver saber"
    std::string name() const;
    bool needs_both_hands() const;
    bool operator==(const Loadout&) const = default;
};

Loadout present_loadout(const Character& her);
/// The melee weapons that she has outside containers.
std::vector<Item> her_weapons(const Character& her);
/// Every kind of melee weapon, plain, and every artifact that is one.
std::vector<Item> all_weapons(const Game& game);

/// Her with that in her hands, and her shield off if it must be.
Character armed_with(const Character& her, const Loadout& loadout);

} // namespace farlook::weapons
