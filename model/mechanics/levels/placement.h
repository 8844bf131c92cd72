#pragma once

#include "model/chance/distribution.h"
#include "model/game/game.h"

/// Where a new game puts its special levels and the ways into its branches.
namespace farlook {

struct Landmark {
    std::string key;  ///< As players give it: "mines-end". Empty for one that they cannot.
    std::string name; ///< That of a special level, or of the branch whose entrance is meant.
    int below = 0;    ///< It lies this much deeper than that.
};

/// Stands for the depth of a level that the game lacks.
inline constexpr int no_such_level = -1000;

struct Find {
    Landmark landmark;
    int depth = no_such_level;
};

const std::vector<Landmark>& landmarks();
std::vector<std::string> landmark_keys();
/// Throws BadInput with the nearest key.
const Landmark& landmark_named(std::string_view key);

/// Reads "castle 26, big-room none". Throws BadInput, also if no game has all of them.
std::vector<Find> read_finds(const Game& game, std::string_view text);

/// Its depths among the new games that agree with the finds; none if there is no such game.
Distribution<int> depths_of(const Game& game, const Landmark& landmark, const std::vector<Find>& finds = {});

} // namespace farlook
