#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace farlook::pages {

/// A symbol as a player describes it: "D", "purple h", "what is a light blue e?".
struct SeenGlyph {
    char symbol = 0;
    std::vector<std::string> colors; ///< The game's colours that may be meant, the likeliest first; none for any.

    /// The lower, the closer; empty if it looks otherwise.
    std::optional<std::size_t> distance(char other_symbol, std::string_view color) const;
};

std::optional<SeenGlyph> read_seen_glyph(std::string_view text);

} // namespace farlook::pages
