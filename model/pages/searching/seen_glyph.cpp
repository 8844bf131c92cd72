#include "model/pages/searching/seen_glyph.h"

#include "model/pages/searching/words.h"
#include "model/pages/spelling.h"
#include "model/text/strings.h"

#include <algorithm>
#include <map>

namespace farlook::pages {
namespace {

/// Terminals differ, and many show black as dark gray or as blue.
const std::map<std::string, std::vector<std::string>>& seen_colors() {
    static const std::map<std::string, std::vector<std::string>> colors{
        {"black", {"black"}},
        {"red", {"red", "orange"}},
        {"green", {"green", "bright-green"}},
        {"brown", {"brown"}},
        {"blue", {"blue", "bright-blue", "cyan", "black"}},
        {"magenta", {"magenta", "bright-magenta"}},
        {"purple", {"magenta", "bright-magenta"}},
        {"violet", {"magenta", "bright-magenta"}},
        {"pink", {"bright-magenta", "magenta"}},
        {"cyan", {"cyan", "bright-cyan"}},
        {"teal", {"cyan", "bright-cyan"}},
        {"gray", {"gray", "black"}},
        {"grey", {"gray", "black"}},
        {"orange", {"orange", "brown"}},
        {"yellow", {"yellow", "brown"}},
        {"white", {"white", "gray"}}};
    return colors;
}

/// One character, perhaps in quotes or before a question mark.
std::optional<char> lone_symbol(std::string_view word) {
    word.remove_suffix(word.size() > 1 && word.ends_with('?') ? 1 : 0);
    if (word.size() == 3 && word.front() == word.back() && (word.front() == '\'' || word.front() == '"')) {
        return word[1];
    }
    return word.size() == 1 ? std::optional(word[0]) : std::nullopt;
}

} // namespace

std::optional<std::size_t> SeenGlyph::distance(char other_symbol, std::string_view color) const {
    const auto found = std::ranges::find(colors, color);
    if (other_symbol != symbol || (!colors.empty() && found == colors.end())) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - colors.begin());
}

std::optional<SeenGlyph> read_seen_glyph(std::string_view text) {
    SeenGlyph seen;
    std::string shade;
    const std::vector<std::string> words = split(text, ' ');
    bool ends_in_symbol = false;
    for (const std::string& word : words) {
        const std::string plain = plain_spelling(word);
        const std::optional<char> symbol = lone_symbol(word);
        const auto color = seen_colors().find(plain);
        ends_in_symbol = symbol.has_value();
        if (symbol) {
            seen.symbol = *symbol;
        } else if (color != seen_colors().end()) {
            seen.colors = color->second;
        } else if (plain == "bright" || plain == "light" || plain == "dark") {
            shade = plain;
        } else if (!is_stop_word(plain) && plain != "monster" && plain != "letter" && plain != "symbol") {
            return std::nullopt;
        }
    }
    // "a" and "I" are words too, as in "a red" and "can I".
    const bool is_word = seen.symbol == 'a' || seen.symbol == 'I' || seen.symbol == 'i';
    if (seen.symbol == 0 || (is_word && words.size() > 1 && (!ends_in_symbol || seen.colors.empty()))) {
        return std::nullopt;
    }
    if (!shade.empty() && seen.colors.size() > 1 && (shade == "dark") == (seen.colors[1] == "black")) {
        std::swap(seen.colors[0], seen.colors[1]);
    }
    return seen;
}

} // namespace farlook::pages
