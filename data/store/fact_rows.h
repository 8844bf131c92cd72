#pragma once

#include "data/facts/game_facts.h"
#include "data/store/sqlite.h"
#include "model/game/game.h"
#include "model/game/knowledge.h"

/// Games, their facts and their rulebooks, into the database and out of it.
namespace farlook::store {

/// Adds the game, its facts and the names of their pages.
void insert_game(const sqlite::Connection& database, const GameFacts& facts);
/// Makes each row of the table `aliases` a spelling of the game's page of that name, if it has one, and then
/// packs the names for reading.
void finish_page_names(const sqlite::Connection& database, const std::string& game);
/// A game's `rules` folder as the loader reads it.
struct CitedRulebook : Rulebook {
    std::map<std::string, Source, std::less<>> citations;
};
void insert_rulebook(const sqlite::Connection& database, const std::string& game, const CitedRulebook& rulebook);

std::vector<GameInfo> select_games(const sqlite::Connection& database);
template <class Fact>
std::vector<Fact> select_facts(const sqlite::Connection& database, const GameInfo& game);
std::vector<LevelFeature> select_features(const sqlite::Connection& database, const GameInfo& game,
                                          std::string_view layout);
void select_page_names(const sqlite::Connection& database, const Game& game, const Knowledge::PageNameVisitor& visit);
Rulebook select_rulebook(const sqlite::Connection& database, const GameInfo& game);
std::optional<Source> select_citation(const sqlite::Connection& database, const GameInfo& game, std::string_view key);

/// From the columns file, line and function, starting at that one.
Source source_in_row(const sqlite::Statement& row, int column, const GameInfo& game);

} // namespace farlook::store
