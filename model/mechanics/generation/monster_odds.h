#pragma once

#include "model/chance/distribution.h"
#include "model/game/game.h"

#include <cstdint>
#include <set>
#include <string>

/// Which species a random monster is.
namespace farlook {

struct MonsterOrigin {
    enum class Temperature : std::uint8_t { Mild, Hot, Cold };
    enum class Plane : std::uint8_t { None, Earth, Air, Fire, Water };

    int difficulty = 1; ///< From `difficulty_at`.
    int experience_level = 1;
    Alignment alignment = Alignment::None; ///< The place's.
    Temperature temperature = Temperature::Mild;
    Plane plane = Plane::None;
    bool gehennom = false;
    bool rogue_level = false;
    bool sokoban = false;
    const Role* quest = nullptr; ///< On that role's Quest.
    std::set<std::string> genocided;
};

/// For a monster on dry, empty floor. The species point into the game's table; null stands for none being possible.
Distribution<const Species*> monster_odds(const Game& game, const MonsterOrigin& origin);

} // namespace farlook
