#include "data/facts/fact_file.h"
#include "data/loader/load.h"
#include "data/store/open_knowledge.h"
#include "model/pages/verify.h"
#include "model/text/strings.h"
#include "tests/support/catch.h"
#include "tests/support/paths/paths.h"
#include "tests/support/sample/sample.h"

#include <fstream>
#include <sstream>

using namespace farlook;
using test::containing;

namespace {

const char* const ditch_file = "articles/terrain/water/ditch.toml";

std::string problems_after(const std::string& file, const std::string& from, const std::string& to) {
    const test::SampleData data("loader");
    data.edit(file, from, to);
    return data.load();
}

} // namespace

TEST_CASE("a fault in an article is reported with its file and line") {
    const auto [from, to, expected] = GENERATE(table<std::string, std::string, std::string>({
        {"[[boulder]]", "[[bolder]]", ":8: unknown 3.4.3 page 'bolder'; did you mean 'boulder'?"},
        {"[[GDSM|", "[[gold dragon|", ":9: unknown 3.6.7 page 'gold dragon'"},
        {"{cite fill}", "{cite full}", ":8: [cite] has no key 'full'"},
        {"\"3.6.7 src/do.c:2 fill\", ", "", ":8: the citation 'fill' has no source for 3.6.7"},
        {"3.1.3 src/do.c:4", "3.1.3 src/do.c", ":28: 'src/do.c' is not FILE:LINE FUNCTION"},
        {"{fact ", "{fakt ", ":9: unknown markup 'fakt'; did you mean 'fact'?"},
        {"@games 3.4.3", "@games 3.4.4", ":14: unknown game '3.4.4'"},
        {"@end\n", "", ":14: @games has no @end"},
        {"| Case | Chance |", "| Case |", ":19: the row has 2 cells, and the header 1"},
        {"\"terrain\"", "\"terain\"", ":2: unknown kind 'terain'; did you mean 'terrain'?"},
        {"aliases", "alias", ":3: unknown key 'alias'; did you mean 'aliases'?"},
        {"[\"fosse\"]", "\"fosse\"", ":3: 'aliases' must be a list"},
        {"\"blue\"", "\"teal\"", ":5: unknown color 'teal'"},
        {"kind = ", "kind ", ":2: "},
        {"title = \"ditch\"", "title = \"reflection\"", ":1: articles/properties/reflection.toml has the same title"},
    }));
    CHECK_THAT(problems_after(ditch_file, from, to), containing(ditch_file + expected));
}

TEST_CASE("each game takes the first glyph that holds for it, or none") {
    const test::SampleData data("loader");
    data.edit(ditch_file, R"({ symbol = "}", color = "blue" })",
              R"([{ games = ["3.4.3"], symbol = "#", color = "gray" },
                  { games = ["3.4.3", "3.6.7"], symbol = "}", color = "blue" }])");
    REQUIRE(data.load().empty());
    const auto knowledge = open_knowledge(data.database());
    const auto look = [&](const char* game) {
        const auto glyph = knowledge->article(knowledge->game(game), "ditch").value().glyph;
        return glyph ? glyph->symbol + glyph->color : "none";
    };
    CHECK(look("3.4.3") == "#gray");
    CHECK(look("3.6.7") == "}blue");
    CHECK(look("5.0.0") == "none");

    data.edit(ditch_file, R"(["3.4.3", "3.6.7"], symbol)", R"(["3.4.3"], symbol)");
    CHECK_THAT(data.load(), containing("ditch.toml:6: no game of the article is left for this glyph"));
}

TEST_CASE("a fault in other writings is reported with its file and line") {
    const auto [file, from, to, expected] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {"descriptions/sample.toml", "\"dagger\"", "\"dager\"", ":2: unknown 3.6.7 item 'dager'"},
        {"descriptions/sample.toml", "\"dagger\"", "\"dagger\", \"dagger\"", ":2: 'dagger' already has a description"},
        {"descriptions/sample.toml", "3.6.7", "slashem", ":3: unknown slashem page 'ditch'"},
        {"messages/sample.toml", "[\"ditch\"]", "[\"dutch\"]", ":4: unknown article 'dutch'; did you mean 'ditch'?"},
        {"messages/sample.toml", "like a rock", "%d feet", ":2: a blank needs a type"},
        {"messages/sample.toml", "a rock", "{monstr}", ":2: unknown blank 'monstr'"},
        {"messages/sample.toml", "You sink like a rock", "{monster}", ":2: a message needs words of its own"},
        {"messages/sample.toml", "3.6.7", "3.1.3", ":5: unknown game '3.1.3'"},
        {"tables/ponds.toml", "depth = 12", "deep = 12", ":11: unknown key 'deep'"},
        {"tables/ponds.toml", "depth = 12", "depth = 1.5", ":11: 'depth' must be text, a whole number"},
        {"tables/ponds.toml", "sources = [\"3.6.7 dat/ponds.des:3\"]", "", ":16: 'sources' is missing"},
        {"aliases.toml", "scale mail", "scale male", ":5: unknown page"},
    }));
    CHECK_THAT(problems_after(file, from, to), containing(file + expected));
}

TEST_CASE("all faults come at once, and the last good database stays") {
    const test::SampleData data("loader");
    REQUIRE(data.load().empty());
    const auto database_bytes = [&] {
        std::ostringstream bytes;
        bytes << std::ifstream(data.database(), std::ios::binary).rdbuf();
        return bytes.str();
    };
    const std::string good = database_bytes();
    REQUIRE(!good.empty());
    data.edit(ditch_file, "{cite fill}", "{cite full}");
    data.edit("tables/ponds.toml", "depth = 12", "deep = 12");
    CHECK(split(data.load(), '\n').size() == 2);
    CHECK((database_bytes() == good));
}

TEST_CASE("a game inherits its ancestors' settings, but no support or citation") {
    const test::SampleData data("loader");
    data.write("games/3.4.3/rules/sample.toml", "[sample]\nsupport = \"read\"\n[sample.set]\nold = true\nsides = 4\n"
                                                "word = \"\"\n[sample.cite]\nrule = \"src/a.c:7 roll\"\n");
    data.write("games/3.6.7/rules/sample.toml", "[sample.set]\nsides = 6\n");
    REQUIRE(data.load().empty());
    const auto knowledge = open_knowledge(data.database());
    const Game& first = knowledge->game("3.4.3");
    const Game& last = knowledge->game("5.0.0");
    CHECK(first[Setting<int>{"sample/sides"}] == 4);
    CHECK(first.support("sample") == Support::Read);
    CHECK(first.find_citation("sample/rule")->function == "roll");
    CHECK(last[Setting<int>{"sample/sides"}] == 6);
    CHECK(last[Setting<bool>{"sample/old"}]);
    CHECK(last[Setting<std::string>{"sample/word"}].empty());
    CHECK(last.support("sample") == Support::Unsupported);
    CHECK(last.find_citation("sample/rule") == nullptr);

    data.write("games/3.6.7/rules/sample.toml", "[sample]\nsupport = \"read\"\n");
    CHECK(data.load() == "games/3.6.7/rules/sample.toml:2: 'sample' is supported, so it must cite 'rule'");
}

TEST_CASE("a bad table of facts is reported with its line") {
    const test::SampleData data("loader");
    data.write("schema.sql", read_fact_file(test::source_path("data/schema.sql")));
    data.write("games/3.4.3/game.toml", "format = 2\nid = \"3.4.3\"\nname = \"A game\"\n");
    data.write("games/3.4.3/items.tsv", "name\n");
    CHECK_THAT(joined(loader::load_facts(data.path("."), data.database()), "\n"), containing("3.4.3/items.tsv:1: "));
}

TEST_CASE("a live query that fails is reported with its file and line") {
    const auto failures = [](const std::string& from, const std::string& to) {
        const test::SampleData data("loader");
        data.edit(ditch_file, from, to);
        REQUIRE(data.load().empty());
        return joined(pages::verify_live_queries(*open_knowledge(data.database())), "\n");
    };
    CHECK(failures("tadpoles", "frogs").empty());
    CHECK_THAT(failures("filled terrain", "fulled terrain"),
               containing("ditch.toml:8: in 3.4.3, {chance push-boulder"));
    CHECK_THAT(failures("[\"push-boulder\"]", "[\"push-bolder\"]"), containing("ditch.toml:6: "));
    CHECK_THAT(failures("|price}", "|cost}"), containing("unknown column 'cost'"));
    CHECK_THAT(failures("@odds push-boulder terrain=lava", "@odds push-boulder terrain=tea"),
               containing("ditch.toml:21: "));
    CHECK_THAT(failures("@table wands", "@table wends"), containing("ditch.toml:23: "));
}
