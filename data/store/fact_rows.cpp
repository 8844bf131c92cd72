#include "data/store/fact_rows.h"

#include "data/store/packed_fields.h"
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

constexpr std::string_view names_part = "page_names";

std::string features_part(std::string_view layout) {
    return "features/" + std::string(layout);
}

template <class Fact>
std::string packed_part(const Fact& fact) {
    if constexpr (std::is_same_v<Fact, LevelFeature>) {
        return features_part(fact.layout);
    } else {
        return std::string(FactTable<Fact>::name());
    }
}

template <class Fact>
void insert_facts(const sqlite::Connection& database, const std::string& game, const std::vector<Fact>& facts) {
    const auto columns = FactTable<Fact>::columns();
    sqlite::Statement insert =
        database.prepare("INSERT INTO " + std::string(FactTable<Fact>::name()) + " (game, " + fact_column_list<Fact>() +
                         ") VALUES (" + joined(std::vector<std::string>(columns.size() + 1, "?"), ", ") + ')');
    std::map<std::string, std::string> parts;
    for (const Fact& fact : facts) {
        std::string& packed = parts[packed_part(fact)];
        insert.with(game);
        int place = 2;
        const FactColumn* column = columns.data();
        for (const std::string& field : FactTable<Fact>::row(fact)) {
            pack_field(packed, field);
            if (column++->type == FactType::Flag) {
                insert.bind(place++, field == "yes" ? 1 : 0);
            } else {
                insert.bind(place++, field);
            }
        }
        insert.next();
    }
    for (const auto& [part, packed] : parts) {
        insert_packed(database, game, part, packed);
    }
}

template <class Fact>
std::vector<Fact> unpack_facts(const sqlite::Connection& database, const GameInfo& game, std::string_view part) {
    PackedFields packed(database, game.id, part);
    std::vector<std::string_view> fields(FactTable<Fact>::columns().size());
    const std::size_t count = packed.left() / fields.size();
    std::vector<Fact> facts;
    facts.reserve(count);
    while (facts.size() < count) {
        for (std::string_view& field : fields) {
            field = packed.next();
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

void finish_page_names(const sqlite::Connection& database, const std::string& game) {
    database
        .prepare("INSERT OR IGNORE INTO page_names SELECT game, alias, kind, page_names.name FROM aliases "
                 "CROSS JOIN page_names ON game = ? AND spelling = aliases.name AND spelling = page_names.name")
        .run(game);
    std::string packed;
    for (auto row = database.select("SELECT spelling, name, kind FROM page_names WHERE game = ?", game); row.next();) {
        for (const int column : {0, 1, 2}) {
            pack_field(packed, row.view(column));
        }
    }
    insert_packed(database, game, names_part, packed);
}

void insert_rulebook(const sqlite::Connection& database, const std::string& game, const CitedRulebook& rulebook) {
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
    return unpack_facts<Fact>(database, game, FactTable<Fact>::name());
}

std::vector<LevelFeature> select_features(const sqlite::Connection& database, const GameInfo& game,
                                          std::string_view layout) {
    return unpack_facts<LevelFeature>(database, game, features_part(layout));
}

template std::vector<ItemKind> select_facts(const sqlite::Connection&, const GameInfo&);
template std::vector<Species> select_facts(const sqlite::Connection&, const GameInfo&);
template std::vector<Artifact> select_facts(const sqlite::Connection&, const GameInfo&);
template std::vector<Role> select_facts(const sqlite::Connection&, const GameInfo&);
template std::vector<Race> select_facts(const sqlite::Connection&, const GameInfo&);
template std::vector<DungeonBranch> select_facts(const sqlite::Connection&, const GameInfo&);
template std::vector<SpecialLevel> select_facts(const sqlite::Connection&, const GameInfo&);
template std::vector<LevelLayout> select_facts(const sqlite::Connection&, const GameInfo&);

void select_page_names(const sqlite::Connection& database, const Game& game, const Knowledge::PageNameVisitor& visit) {
    for (PackedFields packed(database, game.id(), names_part); !packed.empty();) {
        const std::string_view spelling = packed.next();
        const std::string_view name = packed.next();
        visit(spelling, name, packed.next());
    }
}

Rulebook select_rulebook(const sqlite::Connection& database, const GameInfo& game) {
    Rulebook rulebook;
    auto row = database.select("SELECT scenario, support FROM scenario_support WHERE game = ?", game.id);
    while (row.next()) {
        rulebook.support.emplace(row.text(0), row.view(1) == "observed" ? Support::Observed : Support::Read);
    }
    row = database.select("SELECT key, type, value FROM rule_settings WHERE game = ?", game.id);
    while (row.next()) {
        Rulebook::Value& setting = rulebook.settings.try_emplace(rulebook.settings.end(), row.text(0))->second;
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
    return rulebook;
}

std::optional<Source> select_citation(const sqlite::Connection& database, const GameInfo& game, std::string_view key) {
    auto row =
        database.select("SELECT file, line, function FROM rule_citations WHERE game = ? AND key = ?", game.id, key);
    return row.next() ? std::optional(source_in_row(row, 0, game)) : std::nullopt;
}

Source source_in_row(const sqlite::Statement& row, int column, const GameInfo& game) {
    return game.source(row.text(column), static_cast<int>(row.number(column + 1)), row.text(column + 2));
}

} // namespace farlook::store
