#include "model/reading/notebook/noted_levels.h"

#include "model/game/game.h"
#include "model/reading/notebook/notes.h"
#include "model/text/strings.h"

namespace farlook {
namespace {

struct NotedLevel {
    std::string_view key;
    std::string_view words; ///< In her notebook.
    std::string_view row;   ///< How its row in the overview starts.
    bool is_special = true; ///< Or else an ordinary level that holds a way on.
};

constexpr NotedLevel noted_levels[] = {
    {"mines", "the stairs to the Mines", "Stairs down to The Gnomish Mines", false},
    {"oracle", "the Oracle", "Oracle of Delphi"},
    {"sokoban", "the stairs to Sokoban", "Stairs up to Sokoban", false},
    {"big-room", "the Big Room", "A very big room"},
    {"rogue", "the Rogue level", "A primitive area"},
    {"quest", "the portal to the Quest", "Portal to The Quest", false},
    {"castle", "the Castle", "The castle"},
    {"valley", "the Valley", "Valley of the Dead"},
    {"vlad-tower", "the stairs to Vlad's Tower", "Stairs up to Vlad's Tower", false},
    {"vibrating-square", "the vibrating square", "Gateway to Moloch's Sanctum", false},
    {"sanctum", "the Sanctum", "Moloch's Sanctum"},
};

std::optional<int> depth_in_notebook(const Hero& hero, const NotedLevel& level) {
    std::optional<int> depth;
    for (const Note& note : hero.notebook) {
        if (note.kind == Note::Kind::Found && note.depth && same_ignoring_case(note.words, level.words)) {
            depth = note.depth;
        }
    }
    return depth;
}

} // namespace

void note_overview_row(const Game& game, Hero& hero, std::string_view row, int depth) {
    // A variant lays its dungeon out in its own way.
    if (!game.info().official) {
        return;
    }
    const std::string said = replaced(row, "Sealed portal", "Portal");
    for (const NotedLevel& level : noted_levels) {
        if (said.starts_with(level.row)) {
            add_note(hero, game, {.kind = Note::Kind::Found, .words = std::string(level.words), .depth = depth});
        }
    }
}

std::optional<int> noted_depth(const Hero& hero, std::string_view key) {
    for (const NotedLevel& level : noted_levels) {
        if (level.key == key) {
            return depth_in_notebook(hero, level);
        }
    }
    return std::nullopt;
}

std::string noted_landmarks(const Hero& hero) {
    Words finds;
    for (const NotedLevel& level : noted_levels) {
        if (const std::optional<int> depth = depth_in_notebook(hero, level)) {
            finds.push_back(std::string(level.key) + ' ' + std::to_string(*depth));
        }
    }
    return joined(finds, ", ");
}

std::string_view noted_level_here(const Hero& hero) {
    // The Mines and Sokoban share their depths with the main dungeon.
    constexpr int deepest_mine = 13;
    const bool is_on_main_way = hero.branch.empty()
                                    ? hero.depth > deepest_mine
                                    : hero.branch == "the dungeons of doom" || hero.branch == "gehennom";
    for (const NotedLevel& level : noted_levels) {
        if (is_on_main_way && level.is_special && hero.depth && depth_in_notebook(hero, level) == hero.depth) {
            return level.key;
        }
    }
    return {};
}

bool noted_level_forbids_teleporting(const Hero& hero) {
    const std::string_view level = noted_level_here(hero);
    return level == "castle" || level == "valley" || level == "sanctum" ||
           (hero.branch == "the quest" && hero.quest_level == 1);
}

} // namespace farlook
