#pragma once

#include "model/character/states.h"
#include "model/game/item.h"

#include <optional>

namespace farlook {

/// All that a rule may know about one monster. What is left empty is as the game would make it for a new one.
struct Monster {
    const Species* species = nullptr; ///< For a were-creature, the entry of its present shape.
    std::optional<int> level;
    std::optional<int> hit_points;
    std::optional<int> armor_class;
    std::optional<Item> weapon;
    Terms<MonsterStatus> status;
    bool holds_her = false;
    std::optional<Gender> gender; ///< Of a species that has both.

    bool is(MonsterStatus state) const { return status.has(state); }
    bool is(std::string_view species_name) const { return species->name == species_name; }
    bool has(Trait trait) const { return species->has(trait); }
};

} // namespace farlook
