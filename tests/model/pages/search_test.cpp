#include "model/document/cells.h"
#include "model/pages/page.h"
#include "model/pages/search.h"
#include "model/text/errors.h"
#include "tests/model/pages/reading.h"

using namespace farlook;
using Match = pages::SearchHit::Match;
using test::containing;

namespace {

std::vector<pages::SearchHit> sample_hits(const std::string& text, const std::string& games = "3.6.7") {
    return pages::search(test::sample(), test::sample().parse_games(games), text);
}

} // namespace

TEST_CASE("search ranks names, aliases, prefixes, near misses and then text") {
    const auto [text, name, match] = GENERATE(table<std::string, std::string, Match>({
        {"DAGGER", "dagger", Match::Name},
        {"gdsm", "gray dragon scale mail", Match::Alias},
        {"grey dragon", "gray dragon", Match::Alias},
        {"safe to pray", "pray", Match::Alias},
        {"}", "ditch", Match::Alias},
        {"cockatr", "cockatrice", Match::Prefix},
        {"float eye", "floating eye", Match::Word},
        {"dicth", "ditch", Match::NearMiss},
        {"wand of wihsing", "wand of wishing", Match::NearMiss},
        {"tadpole", "ditch", Match::Text},
    }));
    const std::vector<pages::SearchHit> hits = sample_hits(text);
    REQUIRE_FALSE(hits.empty());
    CHECK(hits.front().name == name);
    CHECK(hits.front().match == match);
    CHECK(std::is_sorted(hits.begin(), hits.end(),
                         [](const auto& one, const auto& other) { return one.match < other.match; }));
}

TEST_CASE("search keeps to the game, shows a snippet and cuts nothing off") {
    // The questions are not the sample's own.
    const auto page_hits = [](const std::string& text, const std::string& games = "3.6.7") {
        std::vector<pages::SearchHit> hits = sample_hits(text, games);
        std::erase_if(hits, [](const pages::SearchHit& hit) { return hit.kind == "question"; });
        return hits;
    };
    CHECK_THAT(page_hits("pointy").at(0).snippet.english(), containing("Pointy at one end"));
    CHECK(page_hits("pointy", "5.0.0").empty());
    CHECK(page_hits("oldest", "3.6.7").empty());
    CHECK(page_hits("oldest", "official").size() == 1);
    CHECK(sample_hits("of").size() > 200);
}

TEST_CASE("the syntax of full-text queries stays text") {
    for (const char* text : {"tadpoles OR xyzzy", "\"", "*", "", "\xff\xfe"}) {
        INFO(text);
        CHECK(sample_hits(text).empty());
    }
    for (const char* text : {"NEAR(tadpoles", "name:tadpoles"}) {
        CHECK(std::ranges::count(sample_hits(text), "ditch", &pages::SearchHit::name) == 0);
    }
    CHECK(sample_hits("\"tadpoles*").size() == 1);
    CHECK_THROWS_AS(sample_hits(std::string(2000, 'a')), BadInput);
}

TEST_CASE("an abbreviation's class symbol counts") {
    const auto [text, name] = GENERATE(table<std::string, std::string>({{"?oRC", "scroll of remove curse"},
                                                                        {"orc", "orc"},
                                                                        {"[oR", "shield of reflection"},
                                                                        {"\"oR", "amulet of reflection"}}));
    const Knowledge& knowledge = test::knowledge();
    CHECK(pages::search(knowledge, {&knowledge.default_game()}, text).at(0).name == name);
}

TEST_CASE("a player's own words lead to the page") {
    const auto [text, name] = GENERATE(table<std::string, std::string>({
        {"how do I cure blindness?", "blindness"},
        {"what does a ring of conflict do", "ring of conflict"},
        {"engraved", "engraving"},
        {"holywater", "holy water"},
        {"what is a blue e?", "floating eye"},
        {"brown F", "brown mold"},
        {"potion costs 200zm", "potion price 200"},
        {"boots 50zm", "armor price 50"},
        {"the shopkeeper offers 10 gold for my old scroll", "scroll sell price 10"},
        {"sell wands for 75", "wand sell price 75"},
        {"The gnome lord falls into a pit!", "The gnome lord falls into a pit!"},
    }));
    const Knowledge& knowledge = test::knowledge();
    CHECK(pages::search(knowledge, {&knowledge.default_game()}, text).at(0).name == name);
    CHECK_NOTHROW(pages::page(knowledge, knowledge.default_game(), name));
}

TEST_CASE("a question is filled in with the monster that the words name") {
    const Knowledge& knowledge = test::knowledge();
    const doc::Link link =
        pages::search(knowledge, {&knowledge.default_game()}, "can I eat a soldier ant").at(0).link();
    CHECK(link.target == "eat-corpse");
    CHECK(link.given == doc::Settings{{"monster", "soldier ant"}});
}

TEST_CASE("a known word is no slip, and no result shows a raw blank") {
    const Knowledge& knowledge = test::knowledge();
    for (const char* text : {"pray", "rusts"}) {
        for (const pages::SearchHit& hit : pages::search(knowledge, {&knowledge.default_game()}, text)) {
            INFO(hit.name);
            CHECK(hit.match != Match::NearMiss);
            CHECK(hit.name.find_first_of("%{") == std::string::npos);
        }
    }
}

TEST_CASE("a common word lists every text that has it") {
    const Knowledge& knowledge = test::knowledge();
    const Game& game = knowledge.game("3.4.3");
    std::map<std::string, std::string> snippets;
    for (const TextMatch& match : knowledge.search_text(game, {"you"})) {
        snippets[match.name] = match.snippet;
    }
    const doc::Table texts = knowledge.sql("SELECT text FROM messages WHERE text GLOB 'You *' AND id IN "
                                           "(SELECT message FROM message_sources WHERE game = '3.4.3')");
    REQUIRE_FALSE(texts.rows.empty());
    for (const doc::Row& row : texts.rows) {
        const std::string text = doc::plain_text(row.cells.front());
        INFO(text);
        CHECK(snippets.contains(text));
    }
    CHECK(snippets.at("You can't jump very far.") == "You lack jumping.");
    CHECK_FALSE(snippets.contains("You can't jump diagonally out of a doorway."));
}
