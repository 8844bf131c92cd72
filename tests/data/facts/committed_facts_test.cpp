#include "data/facts/fact_file.h"
#include "data/facts/fields.h"
#include "data/facts/table_text.h"
#include "model/text/strings.h"
#include "tests/support/catch.h"
#include "tests/support/paths/paths.h"

#include <algorithm>
#include <filesystem>
#include <map>

namespace farlook::test {

namespace {

using KeyedRow = std::map<std::string, std::string>;

const std::map<std::string, GameFacts>& committed_games() {
    static const auto games = [] {
        std::map<std::string, GameFacts> found;
        for (const auto& folder : std::filesystem::directory_iterator(source_path("data/games"))) {
            found[folder.path().filename().string()] = read_game_facts(folder.path().string());
        }
        return found;
    }();
    return games;
}

std::vector<KeyedRow> keyed_rows(std::string_view text) {
    const std::vector<std::string> keys = split(fields::take_part(text, '\n'), '\t');
    std::vector<KeyedRow> rows;
    while (!text.empty()) {
        std::string_view line = fields::take_part(text, '\n');
        KeyedRow& row = rows.emplace_back();
        for (const std::string& key : keys) {
            row[key] = fields::take_part(line, '\t');
        }
    }
    return rows;
}

/// Pairs each row of a file of checks with the next unused fact of its name. Returns the number of rows.
template <class Fact>
std::size_t for_each_check(const std::string& file, std::vector<Fact> GameFacts::* table, const auto& compare) {
    std::multimap<std::string, KeyedRow> unused;
    for (const auto& [id, facts] : committed_games()) {
        for (KeyedRow& row : keyed_rows(table_text(facts.*table))) {
            const std::string key = id + ' ' + row["name"];
            row["game"] = id;
            row["source"] = row["file"] + ':' + row["line"];
            unused.emplace(key, std::move(row));
        }
    }
    const std::vector<KeyedRow> checks = keyed_rows(read_fact_file(source_path("tests/facts/" + file)));
    for (const KeyedRow& expected : checks) {
        const std::string key = expected.at("game") + ' ' + expected.at("name");
        INFO(key);
        REQUIRE(unused.contains(key));
        compare(unused.extract(unused.lower_bound(key)).mapped(), expected);
    }
    return checks.size();
}

void compare_filled_cells(const KeyedRow& found, const KeyedRow& expected) {
    for (const auto& [column, cell] : expected) {
        if (!cell.empty()) {
            INFO(column);
            CHECK(found.at(column) == cell);
        }
    }
}

} // namespace

TEST_CASE("The committed items agree with what the running games printed") {
    const std::size_t checked = for_each_check("items.tsv", &GameFacts::items, compare_filled_cells);
    const auto& games = committed_games();
    CHECK(checked == games.at("3.4.3").items.size() + games.at("3.6.7").items.size() + games.at("5.0.0").items.size());
}

TEST_CASE("The committed monsters agree with what the running games printed") {
    CHECK(for_each_check("monsters.tsv", &GameFacts::monsters, compare_filled_cells) > 1100);
}

TEST_CASE("Dragon armor has the expected figures and source lines in every game") {
    const auto compare = [](const KeyedRow& found, KeyedRow expected) {
        // The expected properties include those that a game's code adds to its table's.
        const std::vector<std::string> all = split(expected.extract("properties").mapped(), ';');
        for (const std::string& property : split(found.at("properties"), ';')) {
            CHECK(std::count(all.begin(), all.end(), property) == 1);
        }
        compare_filled_cells(found, expected);
    };
    CHECK(for_each_check("dragon-armor.tsv", &GameFacts::items, compare) > 200);
}

TEST_CASE("Every committed game is complete, and is written back as it was read") {
    REQUIRE(committed_games().size() == 13);
    for (const auto& [id, facts] : committed_games()) {
        INFO(id);
        const std::string folder = source_path("data/games/" + id);
        CHECK(facts.manifest.id == id);
        CHECK(facts.manifest.commit.size() == 40);
        CHECK((facts.manifest.ancestor.empty() || committed_games().contains(facts.manifest.ancestor)));
        CHECK(facts.artifacts.size() >= 33);
        CHECK(facts.roles.size() >= 13);
        CHECK(std::all_of(facts.monsters.begin(), facts.monsters.end(), [](const Species& species) {
            return species.difficulty && !species.color.empty() && !species.class_name.empty();
        }));
        CHECK(game_manifest_text(facts.manifest) == read_fact_file(folder + "/game.toml"));
        CHECK((table_text(facts.items) == read_fact_file(folder + "/items.tsv")));
        CHECK((table_text(facts.monsters) == read_fact_file(folder + "/monsters.tsv")));
        CHECK((table_text(facts.artifacts) == read_fact_file(folder + "/artifacts.tsv")));
        CHECK((table_text(facts.roles) == read_fact_file(folder + "/roles.tsv")));
        CHECK((table_text(facts.races) == read_fact_file(folder + "/races.tsv")));
    }
}

TEST_CASE("The official releases use no word that the rules cannot name") {
    for (const auto& [id, facts] : committed_games()) {
        if (!facts.manifest.official) {
            continue;
        }
        for (const ItemKind& item : facts.items) {
            INFO(id + ' ' + item.name);
            CHECK_FALSE(
                (item.material == Material::Other || item.confers(Property::Other) || item.slot == Slot::Other));
        }
        for (const Species& species : facts.monsters) {
            INFO(id + ' ' + species.name);
            CHECK_FALSE((species.has(Trait::Other) || species.has(AttackKind::Other) ||
                         species.has(DamageKind::Other) || species.has(Generation::Other) ||
                         species.sound == Sound::Other));
        }
    }
}

} // namespace farlook::test
