#include "model/reading/hero/hero_lists.h"
#include "model/reading/notebook/appearances.h"
#include "model/reading/notebook/notes.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

bool is_candidate(const ItemLine& line, const ItemKind* kind) {
    return std::find(line.candidates.begin(), line.candidates.end(), kind) != line.candidates.end();
}

/// "ruby potion" for "ruby" or for itself. Empty if the kind cannot look so.
std::string whole_appearance(const Game& game, const ItemKind& kind, std::string_view look) {
    for (const std::string& text : {replaced(kind.unidentified_name, kind.appearance, look), std::string(look)}) {
        const auto line = kind.appearance.empty() ? std::nullopt : try_item_line(game, text);
        if (line && !line->appearance.empty() && is_candidate(*line, &kind)) {
            return line->appearance;
        }
    }
    return {};
}

/// Nothing if the text is not a kind, perhaps with a look that it can have in brackets.
std::optional<Discovery> discovery_in(const Game& game, std::string_view text) {
    std::string_view look;
    if (const std::size_t open = text.rfind(" ("); open != std::string_view::npos && text.ends_with(')')) {
        look = text.substr(open + 2, text.size() - open - 3);
        text = text.substr(0, open);
    }
    // A Samurai's list has both words: "shito [knife]".
    const auto line = try_item_line(game, text.substr(0, std::min(text.find(" called "), text.find(" ["))));
    if (!line || line->kind() == nullptr || !line->appearance.empty()) {
        return std::nullopt;
    }
    const ItemKind& kind = *line->kind();
    if (!kind.is_shuffled()) {
        return Discovery{&kind, kind.unidentified_name};
    }
    Discovery discovery{&kind, look.empty() ? "" : whole_appearance(game, kind, look)};
    return look.empty() || !discovery.appearance.empty() ? std::optional(std::move(discovery)) : std::nullopt;
}

/// "potion called fizzy (ruby)"
void note_calling(Hero& hero, const Game& game, const ItemLine& called, std::string_view row) {
    const std::size_t open = row.rfind(" (");
    if (called.called.empty() || open == std::string_view::npos || !row.ends_with(')')) {
        return;
    }
    for (const ItemKind* kind : called.candidates) {
        const std::string look =
            kind->is_shuffled() ? whole_appearance(game, *kind, row.substr(open + 2, row.size() - open - 3)) : "";
        if (!look.empty()) {
            add_note(hero, game, {.kind = Note::Kind::Called, .appearance = look, .words = called.called});
            return;
        }
    }
}

void settle(const Game& game, const Hero& hero, std::vector<HeroItem>& items) {
    for (HeroItem& item : items) {
        ItemLine& line = item.line;
        if (!line.appearance.empty()) {
            line.candidates = try_item_line(game, line.text).value_or(line).candidates;
            narrow_by_discoveries(hero, line);
        }
        const bool in_left = line.text.find("(wielded in left ") != std::string::npos;
        if (in_left || line.text.find("(wielded in right ") != std::string::npos) {
            line.wielded = in_left == hero.left_handed.value_or(false);
            line.offhand = !line.wielded;
        }
        settle(game, hero, item.contents);
    }
}

} // namespace

void add_discovery(Hero& hero, Discovery discovery) {
    std::erase_if(hero.discoveries, [&](const Discovery& old) { return old.kind == discovery.kind; });
    hero.discoveries.push_back(std::move(discovery));
}

bool read_discovery_row(Hero& hero, const Game& game, std::string_view line) {
    line = trimmed(line.substr(line.starts_with("* ") ? 2 : 0));
    line = line.substr(0, line.find(" {"));
    if (line.size() > 4 && (line.substr(1, 3) == " - " || line.substr(1, 2) == ") ")) {
        return false;
    }
    if (auto discovery = discovery_in(game, line)) {
        add_discovery(hero, std::move(*discovery));
        return true;
    }
    const auto unidentified = try_item_line(game, line.substr(0, line.rfind(" (")));
    if (unidentified) {
        note_calling(hero, game, *unidentified, line);
    }
    return (unidentified && !unidentified->appearance.empty()) ||
           game.find_artifact(line.substr(0, line.find(" ["))) != nullptr;
}

std::string discoveries_text(const Hero& hero) {
    Words entries;
    for (const auto& [kind, appearance] : hero.discoveries) {
        entries.push_back(kind->name + (appearance.empty() ? "" : " (" + appearance + ')'));
    }
    return joined(entries, ", ");
}

void set_discoveries(Hero& hero, const Game& game, const std::string& text) {
    Hero read;
    for (const std::string& entry : split_item_list(same_ignoring_case(text, "none") ? "" : text)) {
        auto discovery = discovery_in(game, entry);
        if (!discovery) {
            throw BadInput(tr("%1 is not a discovery, as 'potion of sleeping (ruby)' is").arg(in_quotes(entry)));
        }
        add_discovery(read, std::move(*discovery));
    }
    hero.discoveries = std::move(read.discoveries);
    settle_items(game, hero);
}

void narrow_by_discoveries(const Hero& hero, ItemLine& line) {
    // A blind hero's "potion" may be one that she knows by sight.
    const auto is_its_look = [&](const ItemKind* kind) {
        return kind->unidentified_name == line.appearance ||
               (kind->is_shuffled() && line.appearance.find(' ') != std::string::npos);
    };
    if (line.appearance.empty() ||
        (line.called.empty() && std::none_of(line.candidates.begin(), line.candidates.end(), is_its_look))) {
        return;
    }
    std::vector<const ItemKind*> left = line.candidates;
    for (const auto& [kind, appearance] : hero.discoveries) {
        if (kind->is_shuffled() && appearance == line.appearance && is_candidate(line, kind)) {
            line.candidates = {kind};
            return;
        }
        std::erase(left, kind);
    }
    if (!left.empty()) {
        line.candidates = std::move(left);
    }
    narrow_by_notes(hero, line);
}

void settle_items(const Game& game, Hero& hero) {
    settle(game, hero, hero.inventory);
}

} // namespace farlook
