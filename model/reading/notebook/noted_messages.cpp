#include "model/reading/notebook/noted_messages.h"

#include "model/game/game.h"
#include "model/reading/notebook/appearances.h"
#include "model/reading/notebook/notes.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

constexpr std::pair<std::string_view, Note::Kind> deed_messages[] = {
    {"You finish your prayer.", Note::Kind::Prayer},
    {"For what do you wish", Note::Kind::Wish},
    {"You have a hopeful feeling.", Note::Kind::Hopeful},
    {"You have a feeling of reconciliation.", Note::Kind::Reconciled},
    {"You glimpse a four-leaf clover at your ", Note::Kind::Clover},
    {"You see crabgrass at your ", Note::Kind::Clover},
    {"You think something brushed your ", Note::Kind::Clover},
    {"Use my gift wisely!", Note::Kind::Gift}};

constexpr std::pair<std::string_view, std::string_view> place_messages[] = {
    {"Pilgrim, you enter a ", "a temple"},
    {" on the altar.", "an altar"},
    {" hits the altar.", "an altar"},
    {" hit the altar.", "an altar"},
    {", welcome to Delphi!", "the Oracle"},
    {"You enter what seems to be an older, more primitive world.", "the Rogue level"},
    {"You receive a faint telepathic message", "the portal to the Quest"},
    {"You hear the footsteps of a guard on patrol.", "a vault"},
    {"You hear someone counting ", "a vault"}};

/// Empty unless it has both marks.
std::string text_between(std::string_view text, std::string_view start, std::string_view end) {
    const std::size_t from = text.find(start);
    const std::size_t to = from == std::string_view::npos ? from : text.find(end, from + start.size());
    return to == std::string_view::npos ? "" : simplified(text.substr(from + start.size(), to - from - start.size()));
}

std::string place_in(std::string_view message) {
    for (const auto& [words, place] : place_messages) {
        if (message.find(words) != std::string_view::npos) {
            return std::string(place);
        }
    }
    if (const std::string god = text_between(message, "There is an altar to ", " here."); !god.empty()) {
        return "an altar to " + god;
    }
    const std::string shop = text_between(message, "Welcome to ", "!\"");
    return shop.find('\'') != std::string::npos ? shop : "";
}

/// "Call a ruby potion: fizzy", which grows as she types.
void note_call(const Game& game, Hero& hero, std::string_view message) {
    const auto look = try_item_line(game, text_between(message, "Call ", ": "));
    const std::string name = look ? simplified(message.substr(message.find(": ") + 2)) : "";
    if (look && has_own_look(*look) && !name.empty()) {
        std::erase_if(hero.notebook, [&](const Note& old) {
            return old.kind == Note::Kind::Called && old.appearance == look->appearance;
        });
        add_note(hero, game, {.kind = Note::Kind::Called, .appearance = look->appearance, .words = name});
    }
}

} // namespace

void note_message(const Game& game, Hero& hero, std::string_view message) {
    if (!game.info().official) {
        return;
    }
    for (const auto& [words, kind] : deed_messages) {
        if (hero.turn && message.find(words) != std::string_view::npos) {
            add_note(hero, game, {.kind = kind});
        }
    }
    if (std::string place = place_in(message); !place.empty()) {
        // "an altar" adds nothing to "an altar to Odin".
        const auto says_more = [&](const Note& old) {
            return old.kind == Note::Kind::Found && old.depth == hero.depth && old.words.starts_with(place);
        };
        if (std::ranges::none_of(hero.notebook, says_more)) {
            add_note(hero, game, {.kind = Note::Kind::Found, .words = std::move(place)});
        }
    }
    if (message.starts_with("Call ")) {
        note_call(game, hero, message);
    }
}

} // namespace farlook
