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
    CHECK_THAT(sample_hits("pointy").at(0).snippet.english(), containing("Pointy at one end"));
    CHECK(sample_hits("pointy", "5.0.0").empty());
    CHECK(sample_hits("oldest", "3.6.7").empty());
    CHECK(sample_hits("oldest", "official").size() == 1);
    CHECK(sample_hits("of").size() > 200);
}

TEST_CASE("the syntax of full-text queries stays text") {
    for (const char* text : {"tadpoles OR xyzzy", "NEAR(xyzzy", "\"", "*", "name:xyzzy", "", "\xff\xfe"}) {
        INFO(text);
        CHECK(sample_hits(text).empty());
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

TEST_CASE("a word too common to rank still lists every text, with its opening") {
    const Knowledge& knowledge = test::knowledge();
    const Game& game = knowledge.game("3.4.3");
    std::map<std::string, std::string> snippets;
    for (const TextMatch& match : knowledge.search_text(game, {"you"})) {
        snippets[match.name] = match.snippet;
    }
    for (const MessageText& message : knowledge.message_texts(game)) {
        INFO(message.text);
        CHECK((!message.text.starts_with("You ") || snippets.contains(message.text)));
    }
    CHECK(snippets.size() > 600);
    CHECK(snippets.at("moat").ends_with("..."));
    CHECK(snippets.at("You can't jump very far.") == "You lack jumping.");
    CHECK_FALSE(snippets.contains("You can't jump diagonally out of a doorway."));
}
