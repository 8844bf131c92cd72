#pragma once

#include <compare>
#include <string>

namespace farlook {

/// A line of a game's source code.
struct Source {
    std::string game; ///< "3.6.7"
    std::string file; ///< "src/read.c"
    int line = 0;
    std::string function;  ///< Empty outside any function.
    std::string game_name; ///< "NetHack 3.6.7"
    std::string url;       ///< The line on the web; empty where the game has no known repository.

    auto operator<=>(const Source&) const = default;
};

} // namespace farlook
