#include "model/reading/items/item_line_parts.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::item_line_parts {
namespace {

/// Null if the game has no such setting, as a pack has none.
template <class Value>
const Value* item_line_setting(const Game& game, const std::string& name) {
    const auto& settings = game.rulebook().settings;
    const auto found = settings.find("item-lines/" + name);
    return found == settings.end() ? nullptr : std::get_if<Value>(&found->second);
}

bool lines_have(const Game& game, const std::string& name) {
    const bool* flag = item_line_setting<bool>(game, name);
    return flag != nullptr && *flag;
}

/// Takes off the first entry of the game's list that the text starts with, and gives that entry.
std::string_view take_listed_words(const Game& game, const std::string& name, std::string_view& text) {
    const auto* setting = item_line_setting<std::string>(game, name);
    for (std::string_view list = setting != nullptr ? *setting : std::string_view(); !list.empty();) {
        const std::size_t length = std::min(list.find(','), list.size());
        const std::string_view entry = trimmed(list.substr(0, length));
        list.remove_prefix(std::min(length + 1, list.size()));
        std::string_view rest = text;
        if (!entry.empty() && take_prefix(rest, entry) && (rest.empty() || take_prefix(rest, " "))) {
            text = rest;
            return entry;
        }
    }
    return {};
}

bool take_variant_erosion(const Game& game, std::string_view& text, ItemLine& line) {
    std::string_view rest = text;
    const int degree = take_erosion_degree(rest);
    if (!take_listed_words(game, "erosion", rest).empty()) {
        line.erosion = degree;
    } else if (!take_listed_words(game, "secondary-erosion", rest).empty()) {
        line.secondary_erosion = degree;
    } else {
        return false;
    }
    text = rest;
    return true;
}

/// "red-scaled", or as players say, "red dragon-scaled" and "dragon-scaled".
bool take_melded_scales(const Game& game, std::string_view& text, ItemLine& line) {
    constexpr std::string_view ending = "-scaled ";
    const std::size_t end = lower_case(text).find(ending);
    if (end == std::string::npos || line.scales != nullptr || !lines_have(game, "scaled-suits")) {
        return false;
    }
    std::string_view color = text.substr(0, end);
    take_suffix(color, " dragon");
    line.scales = game.find_item(respelled(color) + " dragon scales");
    if (line.scales == nullptr && !same_ignoring_case(color, "dragon")) {
        return false;
    }
    line.erodeproof = line.erodeproof || lines_have(game, "scaled-means-erodeproof");
    text.remove_prefix(end + ending.size());
    return true;
}

} // namespace

bool take_variant_adjective(const Game& game, std::string_view& text, ItemLine& line) {
    if (take_melded_scales(game, text, line) || take_variant_erosion(game, text, line)) {
        return true;
    }
    if (!take_listed_words(game, "erodeproof", text).empty()) {
        line.erodeproof = true;
        return true;
    }
    if (!take_listed_words(game, "idle-adjectives", text).empty()) {
        return true;
    }
    if (!line.material.empty()) {
        return false;
    }
    line.material = take_listed_words(game, "materials", text);
    return !line.material.empty();
}

bool read_variant_note(const Game& game, std::string_view note, bool round, ItemLine& line,
                       std::optional<long>& stack_price) {
    if (!round) {
        return lines_have(game, "weights-in-braces") && parse_integer(note).has_value();
    }
    if (!take_listed_words(game, "worn-notes", note).empty()) {
        line.worn = true;
        return true;
    }
    if (lines_have(game, "bare-prices") && (take_suffix(note, " zorkmids") || take_suffix(note, " zorkmid"))) {
        stack_price = bounded_number(note, "price", 0, highest_price);
        return stack_price.has_value();
    }
    if (lines_have(game, "contents-in-brackets") && take_prefix(note, "containing ")) {
        const auto stacks = bounded_number(note.substr(0, note.find(' ')), "number of contents", 0, 1'000'000);
        line.contained = stacks ? std::optional(static_cast<int>(*stacks)) : line.contained;
        return stacks.has_value();
    }
    return !take_listed_words(game, "idle-notes", note).empty();
}

} // namespace farlook::item_line_parts
