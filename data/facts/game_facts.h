#pragma once

#include "data/facts/fact_file.h"
#include "data/facts/fact_table.h"
#include "model/game/dungeon.h"

#include <string>
#include <vector>

namespace farlook {

/// What game.toml says.
struct GameManifest {
    std::string id;   ///< "3.6.7"
    std::string name; ///< "NetHack 3.6.7"
    std::vector<std::string> aliases;
    bool official = false;
    std::string ancestor;   ///< The id of the nearest game that it descends from, or empty.
    int order = 1000;       ///< Its place in lists of games.
    std::string repository; ///< "owner/name" on GitHub, or empty.
    std::string commit;
    int format = fact_format; ///< Of the files that were read. Writing always uses the newest.

    bool operator==(const GameManifest&) const = default;
};

/// A pack, or a folder of data/games. Entry N of a table is on line N + 2 of its file.
struct GameFacts {
    GameManifest manifest;
    std::vector<ItemKind> items;
    std::vector<Species> monsters;
    std::vector<Artifact> artifacts;
    std::vector<Role> roles;
    std::vector<Race> races;
    // A game whose dungeon is not known has no files for these.
    std::vector<DungeonBranch> branches;
    std::vector<SpecialLevel> levels;
    std::vector<LevelLayout> layouts;
    std::vector<LevelFeature> features;

    bool operator==(const GameFacts&) const = default;
};

/// Letters in lower case, digits, '.', '-' and '_'; at most 40; and no word that stands for a list of games.
bool is_game_id(std::string_view id);

// These throw BadInput, whose message starts "FILE:LINE: ".
GameManifest read_game_manifest(const std::string& file);
GameManifest parse_game_manifest(const std::string& file, std::string_view text);
/// Checks every field. Each fact's source gets the game's id and name, but no URL.
GameFacts read_game_facts(const std::string& folder);

std::string game_manifest_text(const GameManifest& manifest);
/// Writes game.toml and the tables, and leaves the folder's other files alone. A failure changes nothing.
void write_game_facts(const GameFacts& facts, const std::string& folder);

} // namespace farlook
