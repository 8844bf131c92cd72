#include "data/store/fact_rows.h"

#include "model/game/shuffled_looks.h"
#include "model/text/overloaded.h"
#include "model/text/strings.h"

namespace farlook::store {
namespace {

template <class Fact>
std::string fact_column_list() {
    std::vector<std::string> names;
    for (const FactColumn& column : FactTable<Fact>::columns()) {
        // INDEX is a word of SQL.
        names.push_back(column.key == "index" ? "position" : replaced(column.key, "-", "_"));
    }
    return joined(names, ", ");
}

template <class Fact>
void insert_facts(const sqlite::Connection& database, const std::string& game, const std::vector<Fact>& facts) {
    const auto columns = FactTable<Fact>::columns();
    sqlite::Statement insert =
        database.prepare("INSERT INTO " + std::string(FactTable<Fact>::name()) + " (game, " + fact_column_list<Fact>() +
                         ") VALUES (" + joined(std::vector<std::string>(columns.size() + 1, "?"), ", ") + ')');
    for (const Fact& fact : facts) {
        insert.with(game);
        int place = 2;
        const FactColumn* column = columns.data();
        for (const std::string& field : FactTable<Fact>::row(fact)) {
            if (column++->type == FactType::Flag) {
                insert.bind(place++, field == "yes" ? 1 : 0);
            } else {
                insert.bind(place++, field);
            }
        }
        insert.next();
    }
}

template <class Fact, class... Values>
std::vector<Fact> select_facts_where(const sqlite::Connection& database, const GameInfo& game, const char* more,
                                     const Values&... values) {
    const auto columns = FactTable<Fact>::columns();
    auto row = database.select("SELECT " + fact_column_list<Fact>() + " FROM " + std::string(FactTable<Fact>::name()) +
                                   " WHERE game = ?" + more + " ORDER BY rowid",
                               game.id, values...);
    std::vector<Fact> facts;
    std::vector<std::string_view> fields(columns.size());
    while (row.next()) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const int place = static_cast<int>(column);
            if (columns[column].type == FactType::Flag) {
                fields[column] = row.number(place) != 0 ? "yes" : "no";
            } else {
                fields[column] = row.view(place);
            }
        }
        Fact& fact = facts.emplace_back(FactTable<Fact>::fact(fields));
        fact.source = game.source(std::move(fact.source.file), fact.source.line);
    }
    return facts;
}

void insert_fact_names(const sqlite::Connection& database, const GameFacts& facts) {
    sqlite::Statement insert = database.prepare("INSERT OR IGNORE INTO page_names VALUES (?, ?, ?, ?)");
    const std::string& game = facts.manifest.id;
    for (const ItemKind& item : facts.items) {
        insert.run(game, item.name, "item", item.name);
        if (item.is_shuffled()) {
            for (const std::string& name : unidentified_names(item)) {
                insert.run(game, name, "appearance", name);
            }
        } else if (!item.unidentified_name.empty()) {
            insert.run(game, item.unidentified_name, "item", item.name);
        }
    }
    for (const Species& species : facts.monsters) {
        insert.run(game, species.name, "monster", species.name);
        for (const std::string& alias : species.aliases) {
            insert.run(game, alias, "monster", species.name);
        }
    }
    for (const Artifact& artifact : facts.artifacts) {
        insert.run(game, artifact.name, "artifact", artifact.name);
        if (artifact.name.starts_with("The ") && artifact.name.size() > 4) {
            insert.run(game, artifact.name.substr(4), "artifact", artifact.name);
        }
    }
}

} // namespace

void insert_game(const sqlite::Connection& database, const GameFacts& facts) {
    const GameManifest& game = facts.manifest;
    database.prepare("INSERT INTO games VALUES (?, ?, ?, ?, (SELECT count(*) + 1 FROM games), ?, ?)")
        .run(game.id, game.name, game.official ? 1 : 0, game.ancestor, game.repository, game.commit);
    for (const std::string& alias : game.aliases) {
        database.prepare("INSERT OR IGNORE INTO game_aliases VALUES (?, ?)").run(game.id, alias);
    }
    insert_facts(database, game.id, facts.items);
    insert_facts(database, game.id, facts.monsters);
    insert_facts(database, game.id, facts.artifacts);
    insert_facts(database, game.id, facts.roles);
    insert_facts(database, game.id, facts.races);
    insert_facts(database, game.id, facts.branches);
    insert_facts(database, game.id, facts.levels);
    insert_facts(database, game.id, facts.layouts);
    insert_facts(database, game.id, facts.features);
    insert_fact_names(database, facts);
}

void apply_aliases(const sqlite::Connection& database, const std::string& game) {
    database
        .prepare("INSERT OR IGNORE INTO page_names SELECT game, alias, kind, page_names.name FROM aliases "
                 "CROSS JOIN page_names ON game = ? AND spelling = aliases.name AND spelling = page_names.name")
        .run(game);
}

void insert_rulebook(const sqlite::Connection& database, const std::string& game, const Rulebook& rulebook) {
    sqlite::Statement support = database.prepare("INSERT INTO scenario_support VALUES (?, ?, ?)");
    for (const auto& [scenario, level] : rulebook.support) {
        support.run(game, scenario, level == Support::Observed ? "observed" : "read");
    }
    sqlite::Statement setting = database.prepare("INSERT INTO rule_settings VALUES (?, ?, ?, coalesce(?, ''))");
    for (const auto& entry : rulebook.settings) {
        std::visit(Overloaded{[&](bool flag) { setting.run(game, entry.first, "flag", flag ? 1 : 0); },
                              [&](long number) { setting.run(game, entry.first, "number", number); },
                              [&](const std::string& word) { setting.run(game, entry.first, "word", word); },
                              [&](const Words& list) { setting.run(game, entry.first, "list", joined(list, "\n")); }},
                   entry.second);
    }
    sqlite::Statement citation = database.prepare("INSERT INTO rule_citations VALUES (?, ?, ?, ?, ?)");
    for (const auto& [key, source] : rulebook.citations) {
        citation.run(game, key, source.file, source.line, source.function);
    }
}

std::vector<GameInfo> select_games(const sqlite::Connection& database) {
    std::vector<GameInfo> games;
    sqlite::Statement aliases = database.prepare("SELECT alias FROM game_aliases WHERE game = ?");
    auto row = database.select("SELECT id, name, official, ancestor, repository, commit_hash FROM games "
                               "ORDER BY position");
    while (row.next()) {
        games.push_back({row.text(0), row.text(1), {}, row.number(2) != 0, row.text(3), row.text(4), row.text(5)});
        for (aliases.with(games.back().id); aliases.next();) {
            games.back().aliases.push_back(aliases.text(0));
        }
    }
    return games;
}

template <class Fact>
std::vector<Fact> select_facts(const sqlite::Connection& database, const GameInfo& game) {
    return select_facts_where<Fact>(database, game, "");
}

std::vector<LevelFeature> select_features(const sqlite::Connection& database, const GameInfo& game,
                                          std::string_view layout) {
    return select_facts_where<LevelFeature>(database, game, " AND layout = ?", layout);
}

template std::vector<ItemKind> select_facts(const sqlite::Connection&, const GameInfo&);
template std::vector<Species> select_facts(const sqlite::Connection&, const GameInfo&);
template std::vector<Artifact> select_facts(const sqlite::Connection&, const GameInfo&);
template std::vector<Role> select_facts(const sqlite::Connection&, const GameInfo&);
template std::vector<Race> select_facts(const sqlite::Connection&, const GameInfo&);
template std::vector<DungeonBranch> select_facts(const sqlite::Connection&, const GameInfo&);
template std::vector<SpecialLevel> select_facts(const sqlite::Connection&, const GameInfo&);
template std::vector<LevelLayout> select_facts(const sqlite::Connection&, const GameInfo&);

Rulebook select_rulebook(const sqlite::Connection& database, const GameInfo& game) {
    Rulebook rulebook;
    auto row = database.select("SELECT scenario, support FROM scenario_support WHERE game = ?", game.id);
    while (row.next()) {
        rulebook.support.emplace(row.text(0), row.view(1) == "observed" ? Support::Observed : Support::Read);
    }
    row = database.select("SELECT key, type, value FROM rule_settings WHERE game = ?", game.id);
    while (row.next()) {
        Rulebook::Value& setting = rulebook.settings[row.text(0)];
        if (row.view(1) == "flag") {
            setting = row.number(2) != 0;
        } else if (row.view(1) == "number") {
            setting = row.number(2);
        } else if (row.view(1) == "list") {
            setting = split(row.view(2), '\n');
        } else {
            setting = row.text(2);
        }
    }
    row = database.select("SELECT key, file, line, function FROM rule_citations WHERE game = ?", game.id);
    while (row.next()) {
        rulebook.citations.emplace_hint(rulebook.citations.end(), row.text(0), source_in_row(row, 1, game));
    }
    return rulebook;
}

Source source_in_row(const sqlite::Statement& row, int column, const GameInfo& game) {
    return game.source(row.text(column), static_cast<int>(row.number(column + 1)), row.text(column + 2));
}

} // namespace farlook::store
