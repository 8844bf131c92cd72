#include "model/reading/items/item_line_parts.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::item_line_parts {
namespace {

bool may_grow_into(std::string_view fragment, std::initializer_list<std::string_view> wholes) {
    return !fragment.empty() && std::any_of(wholes.begin(), wholes.end(), [&](std::string_view whole) {
        return whole.starts_with(fragment) || fragment.starts_with(whole);
    });
}

/// The appearances and names, as they are printed, that start so.
std::vector<std::string> names_starting(const Game& game, const std::string& start) {
    std::vector<std::string> names;
    const auto offer = [&](const std::string& name) {
        if (lower_case(name).starts_with(start)) {
            names.push_back(name);
        }
    };
    for (const ItemKind& kind : game.items()) {
        offer(kind.name);
        offer(kind.unidentified_name);
        for (const std::string& spare : kind.spare_appearances) {
            offer(replaced(kind.unidentified_name, kind.appearance, spare));
        }
    }
    for (const Artifact& artifact : game.artifacts()) {
        offer(artifact.name.starts_with("The ") ? artifact.name.substr(4) : artifact.name);
    }
    return names;
}

} // namespace

void take_unfinished_note(std::string_view& text, ItemLine& line) {
    const std::size_t open = text.find_last_of("({");
    if (open != std::string_view::npos && text.find_first_of(")}", open) == std::string_view::npos) {
        const std::string_view note = text.substr(open + 1);
        line.worn = text[open] == '(' && may_grow_into(note, {"being ", "on left", "on right", "embedded"});
        line.wielded = note.size() > 1 && may_grow_into(note, {"weapon in"});
        line.alternate = note.size() > 1 && may_grow_into(note, {"alternate"});
        text = trimmed(text.substr(0, open));
        return;
    }
    if (const std::size_t count = text.rfind(" containing "); count != std::string_view::npos) {
        text =
            text.ends_with(" item") || text.ends_with(" items") || text.ends_with(')') ? text : text.substr(0, count);
        return;
    }
    const std::size_t space = text.rfind(' ');
    const std::string_view word = text.substr(space + 1);
    // After "of", a lone letter starts the name.
    if (space != std::string_view::npos && !text.substr(0, space).ends_with(" of") && word.size() > 2 &&
        may_grow_into(word, {"named ", "called ", "containing "})) {
        text = text.substr(0, space);
    }
}

bool read_unfinished_name(const Game& game, std::string_view text, ItemLine& line) {
    if (text.empty()) {
        return false;
    }
    std::vector<std::string> names;
    for (const std::string& form : singular_forms(lower_case(text))) {
        const std::vector<std::string> more = names_starting(game, form);
        names.insert(names.end(), more.begin(), more.end());
    }
    names.emplace_back(text);
    std::vector<ItemLine> readings;
    for (const std::string& name : names) {
        if (ItemLine reading = line; read_name(game, name, reading)) {
            readings.push_back(std::move(reading));
        }
    }
    if (readings.empty()) {
        return false;
    }
    const auto agrees = [&](const ItemLine& other) { return other.candidates == readings.back().candidates; };
    if (std::all_of(readings.begin(), readings.end(), agrees)) {
        line = readings.back();
        return true;
    }
    for (const ItemLine& reading : readings) {
        line.candidates.insert(line.candidates.end(), reading.candidates.begin(), reading.candidates.end());
    }
    std::sort(line.candidates.begin(), line.candidates.end());
    line.candidates.erase(std::unique(line.candidates.begin(), line.candidates.end()), line.candidates.end());
    return true;
}

} // namespace farlook::item_line_parts
