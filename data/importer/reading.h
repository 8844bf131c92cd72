#pragma once

#include "data/importer/import.h"
#include "data/importer/lexicon.h"
#include "data/importer/source_tree.h"

namespace farlook::importer {

/// A class of objects or monsters as the map shows it.
struct ClassSymbol {
    char symbol = ' ';
    std::string name;
};

/// One import under way. Each step adds to the facts, and later steps look up what earlier ones found.
struct Reading {
    Reading(const std::string& folder, ImportLog import_log);

    SourceTree tree;
    ImportLog log;
    Constants constants;
    Lexicon lexicon;
    std::map<Integer, ClassSymbol> item_symbols;
    std::map<Integer, ClassSymbol> monster_symbols;
    Datum objects;
    Datum object_names;
    Datum monsters;
    Datum artifacts;
    Datum roles;
    Datum races;
    GameFacts facts;

    /// Runs a step that a game can do without, and logs why if it fails.
    bool attempt(const std::string& what, const std::function<void()>& step) const;
    /// Empty for a colour that is none of the fifteen.
    std::string color(Integer number) const;
};

// The steps, in order.
void read_symbols(Reading& reading);
void read_items(Reading& reading);
void read_monsters(Reading& reading);
void declare_items_and_monsters(Reading& reading);
void read_shuffling(Reading& reading);
void read_fallback_colors(Reading& reading);
void compute_difficulties(Reading& reading);
void read_artifacts(Reading& reading);
void declare_artifacts(Reading& reading);
void read_weapon_dice(Reading& reading);
void read_roles_and_races(Reading& reading);
void read_intrinsics(Reading& reading);
void read_skill_limits(Reading& reading);

/// The index of the monster that stands for an entry of the table of roles or races.
Integer monster_of_role_or_race(const Datum& entry);

/// Nothing if no fact has that place in the game's table.
template <class Fact>
const Fact* fact_at(const std::vector<Fact>& facts, Integer index) {
    for (const Fact& fact : facts) {
        if (fact.index == index) {
            return &fact;
        }
    }
    return nullptr;
}

template <class Fact>
std::string name_at(const std::vector<Fact>& facts, Integer index) {
    const Fact* fact = fact_at(facts, index);
    return fact ? fact->name : "";
}

} // namespace farlook::importer
