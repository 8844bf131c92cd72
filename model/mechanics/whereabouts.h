#pragma once

#include "model/character/character.h"

/// What her depth and her branch tell of where she is.
namespace farlook {

// The depths between which an official release puts these levels.
constexpr int shallowest_castle = 25;
constexpr int deepest_castle = 29;
constexpr int shallowest_valley = shallowest_castle + 1;
constexpr int deepest_valley = deepest_castle + 1;
constexpr int shallowest_sanctum = 45;
constexpr int deepest_sanctum = 53;

/// Their name as a branch.
constexpr std::string_view the_planes = "the elemental planes";

inline bool is_on_the_planes(const Character& her) {
    return her.branch() == the_planes;
}

/// As the status line "End Game" leaves her.
inline bool is_on_an_unnamed_plane(const Character& her) {
    return is_on_the_planes(her) && her.plane().empty();
}

inline bool is_on_a_floorless_plane(const Character& her) {
    return her.plane() == "air" || her.plane() == "water";
}

} // namespace farlook
