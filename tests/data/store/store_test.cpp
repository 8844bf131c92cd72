#include "data/facts/game_facts.h"
#include "data/store/open_knowledge.h"
#include "data/store/sqlite.h"
#include "model/document/cells.h"
#include "model/pages/page.h"
#include "model/pages/search.h"
#include "model/text/errors.h"
#include "tests/data/facts/scratch_copy.h"
#include "tests/support/knowledge/knowledge.h"
#include "tests/support/sample/sample.h"

#include <future>

using namespace farlook;
using test::containing;

namespace {

template <class Fact>
std::vector<Fact> without_addresses(std::vector<Fact> facts) {
    for (Fact& fact : facts) {
        fact.source.url.clear();
    }
    return facts;
}

} // namespace

TEST_CASE("games are found by id or alias in any case") {
    const Knowledge& knowledge = test::knowledge();
    CHECK(knowledge.default_game().id() == "5.0.0");
    CHECK(knowledge.game("3.7").id() == "5.0.0");
    CHECK(knowledge.game("SlashEM").id() == "slashem");
    CHECK_THROWS_WITH(knowledge.game("evilhak"), "unknown game 'evilhak'; did you mean 'evilhack'?");
    CHECK(knowledge.parse_games("ALL") == knowledge.games());
    CHECK(knowledge.parse_games("official").size() == 3);
    CHECK(knowledge.parse_games("5.0, 3.4.3,3.7") ==
          Knowledge::Games{&knowledge.game("5.0.0"), &knowledge.game("3.4.3")});
    CHECK_THROWS_AS(knowledge.parse_games(" , "), BadInput);
}

TEST_CASE("every game's facts come out of the database as they went in") {
    for (const Game* game : test::knowledge().games()) {
        INFO(game->id());
        const GameFacts facts = read_game_facts(test::source_path("data/games/" + game->id()));
        CHECK((without_addresses(game->items()) == facts.items));
        CHECK((without_addresses(game->monsters()) == facts.monsters));
        CHECK((without_addresses(game->artifacts()) == facts.artifacts));
        CHECK((without_addresses(game->roles()) == facts.roles));
        CHECK((without_addresses(game->races()) == facts.races));
        CHECK_THAT(game->items().front().source.url, containing(game->info().commit));
    }
}

TEST_CASE("a missing or damaged database gives a clear error") {
    const test::SampleData data("store");
    CHECK_THROWS_WITH(open_knowledge(data.database()), containing("cannot open the knowledge base"));
    data.write("sample.db", std::string(5000, 'x'));
    CHECK_THROWS_WITH(open_knowledge(data.database()), containing("not a database"));
    REQUIRE(data.load().empty());
    std::filesystem::resize_file(data.database(), 100'000);
    CHECK_THROWS_AS(open_knowledge(data.database()), BadInput);
    REQUIRE(data.load().empty());
    sqlite::Connection::to_file(data.database(), sqlite::Connection::Access::Write).execute("PRAGMA user_version = 99");
    CHECK_THROWS_WITH(open_knowledge(data.database()), containing("not a knowledge base for this version"));
}

TEST_CASE("the database is found from the program's folder") {
    if (std::getenv("FARLOOK_DATA") == nullptr) {
        CHECK(std::filesystem::equivalent(find_database(test::build_path("tests/store-tests")), test::database_path()));
    }
}

TEST_CASE("a pack adds a game to pages, search and SQL") {
    const test::ScratchCopy pack("data/games/3.4.3", "store-pack");
    const auto open = [&] { return open_knowledge(test::database_path(), {pack.folder()}); };
    CHECK_THROWS_WITH(open(), containing("game.toml:2: Farlook already has a game called '3.4.3'"));
    std::ofstream(pack.path("game.toml")) << "format = 2\nid = \"mine\"\nname = \"MyHack\"\nofficial = true\n";
    pack.edit("monsters.tsv", "\nnewt\t", "\nsnorkack\t");

    const auto knowledge = open();
    const Game& game = knowledge->game("Mine");
    CHECK(knowledge->games().back() == &game);
    CHECK_FALSE(game.info().official);
    CHECK(game.support("push-boulder") == Support::Unsupported);
    CHECK(pages::page(*knowledge, game, "snorkack").title.english() == "snorkack");
    CHECK(pages::search(*knowledge, {&game}, "GDSM").at(0).name == "gray dragon scale mail");
    const char* const query = "SELECT game FROM monsters WHERE name = 'snorkack'";
    CHECK(doc::plain_text(knowledge->sql(query).rows.at(0).cells.at(0)) == "mine");
    CHECK_THROWS_AS(knowledge->sql("DELETE FROM monsters"), BadInput);
    CHECK(test::knowledge().sql(query).rows.empty());

    pack.edit("items.tsv", "\narrow\t", "\narrow\t\t");
    CHECK_THROWS_WITH(open(), containing("items.tsv:2: "));
    CHECK_THROWS_WITH(open_knowledge(test::database_path(), {pack.path("absent")}), containing("a pack is a folder"));
}

TEST_CASE("threads may share the knowledge") {
    const auto knowledge = open_knowledge(test::database_path());
    const auto look_up = [&knowledge] {
        const Game& game = knowledge->default_game();
        return pages::search(*knowledge, {&game}, "dragon").size() + game.items().size() +
               knowledge->sql("SELECT id FROM games").rows.size();
    };
    auto first = std::async(std::launch::async, look_up);
    auto second = std::async(std::launch::async, look_up);
    const std::size_t here = look_up();
    CHECK(first.get() == here);
    CHECK(second.get() == here);
}

TEST_CASE("a kept statement starts afresh, and one in use is not handed out again") {
    const auto database = sqlite::Connection::to_memory("kept-statements", sqlite::Connection::Access::Write);
    const char* const sql = "SELECT ?1 UNION ALL SELECT 'second'";
    {
        auto outer = database.select(sql, "outer");
        REQUIRE(outer.next());
        auto inner = database.select(sql, "inner");
        REQUIRE(inner.next());
        CHECK(outer.text(0) == "outer");
        CHECK(inner.text(0) == "inner");
    }
    auto again = database.prepare(sql);
    REQUIRE(again.next());
    CHECK(again.is_null(0));
}
