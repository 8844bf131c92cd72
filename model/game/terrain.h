#pragma once

#include <array>
#include <string_view>

namespace farlook {

/// Stands for what the game makes at random between a layout's maps.
inline constexpr char random_square = '?';

/// The level files' symbols, and then ours for an altar, stairs, a drawbridge's span and its portcullis.
inline constexpr std::string_view terrain_symbols = " #.-|+ACSH{\\K}PLZIWTFB_<>DG";

struct CountedTerrain {
    char symbol;
    std::string_view name;
};

inline constexpr std::array<CountedTerrain, 13> counted_terrains{{
    {'}', "moat"},
    {'P', "pool"},
    {'W', "water"},
    {'L', "lava"},
    {'Z', "lava-wall"},
    {'I', "ice"},
    {'{', "fountain"},
    {'\\', "throne"},
    {'_', "altar"},
    {'K', "sink"},
    {'T', "tree"},
    {'F', "iron-bars"},
    {'D', "drawbridge"},
}};

} // namespace farlook
