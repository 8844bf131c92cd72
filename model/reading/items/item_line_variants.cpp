#include "model/reading/items/item_line_parts.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<Words> line_materials{"item-lines/materials"};
constexpr Setting<Words> line_erosion{"item-lines/erosion"};
constexpr Setting<Words> line_secondary_erosion{"item-lines/secondary-erosion"};
constexpr Setting<Words> line_erodeproof{"item-lines/erodeproof"};
constexpr Setting<Words> line_idle_adjectives{"item-lines/idle-adjectives"};
constexpr Setting<Words> line_worn_notes{"item-lines/worn-notes"};
constexpr Setting<Words> line_idle_notes{"item-lines/idle-notes"};
constexpr Setting<bool> line_scaled_suits{"item-lines/scaled-suits"};
constexpr Setting<bool> line_scaled_means_erodeproof{"item-lines/scaled-means-erodeproof"};
constexpr Setting<bool> line_weights_in_braces{"item-lines/weights-in-braces"};
constexpr Setting<bool> line_contents_in_brackets{"item-lines/contents-in-brackets"};
} // namespace farlook::setting

namespace farlook::item_line_parts {

bool lines_have(const Game& game, Setting<bool> wording) {
    return game.rulebook().settings.contains(wording.key) && game[wording];
}

namespace {

/// Takes off the first entry of the game's list that the text starts with, and gives that entry.
std::string_view take_listed_words(const Game& game, Setting<Words> list, std::string_view& text) {
    if (!game.rulebook().settings.contains(list.key)) {
        return {};
    }
    for (const std::string& entry : game[list]) {
        std::string_view rest = text;
        if (take_prefix(rest, entry) && (rest.empty() || take_prefix(rest, " "))) {
            text = rest;
            return entry;
        }
    }
    return {};
}

bool take_variant_erosion(const Game& game, std::string_view& text, ItemLine& line) {
    std::string_view rest = text;
    const int degree = take_erosion_degree(rest);
    if (!take_listed_words(game, setting::line_erosion, rest).empty()) {
        line.erosion = degree;
    } else if (!take_listed_words(game, setting::line_secondary_erosion, rest).empty()) {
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
    if (end == std::string::npos || line.scales != nullptr || !lines_have(game, setting::line_scaled_suits)) {
        return false;
    }
    std::string_view color = text.substr(0, end);
    take_suffix(color, " dragon");
    line.scales = game.find_item(respelled(color) + " dragon scales");
    if (line.scales == nullptr && !same_ignoring_case(color, "dragon")) {
        return false;
    }
    line.erodeproof = line.erodeproof || lines_have(game, setting::line_scaled_means_erodeproof);
    text.remove_prefix(end + ending.size());
    return true;
}

} // namespace

bool take_variant_adjective(const Game& game, std::string_view& text, ItemLine& line) {
    if (take_melded_scales(game, text, line) || take_variant_erosion(game, text, line)) {
        return true;
    }
    if (!take_listed_words(game, setting::line_erodeproof, text).empty()) {
        line.erodeproof = true;
        return true;
    }
    if (!take_listed_words(game, setting::line_idle_adjectives, text).empty()) {
        return true;
    }
    if (!line.material.empty()) {
        return false;
    }
    line.material = take_listed_words(game, setting::line_materials, text);
    return !line.material.empty();
}

bool read_variant_note(const Game& game, std::string_view note, bool round, ItemLine& line) {
    if (!round) {
        return lines_have(game, setting::line_weights_in_braces) && parse_integer(note).has_value();
    }
    if (!take_listed_words(game, setting::line_worn_notes, note).empty()) {
        line.worn = true;
        return true;
    }
    if (lines_have(game, setting::line_contents_in_brackets) && take_prefix(note, "containing ")) {
        const auto stacks = bounded_number(note.substr(0, note.find(' ')), tr("number of contents"), 0, 1'000'000);
        line.contained = stacks ? std::optional(static_cast<int>(*stacks)) : line.contained;
        return stacks.has_value();
    }
    return !take_listed_words(game, setting::line_idle_notes, note).empty();
}

} // namespace farlook::item_line_parts
