#include "model/pages/messages.h"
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

std::string messages_in(const std::string& text) {
    std::vector<std::string> texts;
    for (const GameMessage& message : pages::find_messages(test::sample(), test::sample().game("3.6.7"), text)) {
        texts.push_back(message.text);
    }
    return joined(texts, " / ");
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

TEST_CASE("a message is recognised as pasted") {
    CHECK(messages_in("  you SINK like\n a rock.--More--") == "You sink like a rock.");
    CHECK(messages_in("Your thoroughly rusty long sword rusts!") == "Your %s rusts!");
    CHECK(messages_in("Your wok rusts!") == "Your wok rusts!");
    CHECK(messages_in("Your sacks get wet.") == "Your %s get%s wet.");
    CHECK(messages_in("Your sack gets wet.") == "Your %s get%s wet.");
    CHECK(messages_in("be careful! new moon tonight") == "Be careful!  New moon tonight.");
    CHECK(messages_in("Splash!  You sink like a rock.--More--Your helmet rusts!") ==
          "You sink like a rock. / Your %s rusts!");
}

TEST_CASE("a part of a message is recognised") {
    CHECK(messages_in("sink like") == "You sink like a rock.");
    CHECK(messages_in("New moon tonight.") == "Be careful!  New moon tonight.");
    CHECK(messages_in("long sword rusts") == "Your %s rusts!");
    CHECK(messages_in("The kraken swings itself") == "%s swings itself around you!");
}

TEST_CASE("text that is no message is not taken for one") {
    for (const char* text : {"You feel like a holiday in Spain.", "my bicycle rusts", "The gnome sees a dagger rusts",
                             "you", "the", "", "%", "--More--"}) {
        INFO(text);
        CHECK(messages_in(text).empty());
    }
    CHECK_THROWS_WITH(pages::explain_message(test::sample(), test::sample().game("3.4.3"), "You sink like a rock."),
                      containing("it is known in 3.6.7"));
}

TEST_CASE("every known message is recognised with a name filled in") {
    const Knowledge& knowledge = test::knowledge();
    const Game& game = knowledge.default_game();
    const std::vector<MessageText> messages = knowledge.message_texts(game);
    REQUIRE_FALSE(messages.empty());
    for (const MessageText& message : messages) {
        // A filler that is glued to a word is an ending, such as the "s" of a verb.
        const std::string filled = replaced(replaced(' ' + message.text, " %s", " gremlin"), "%s", "");
        const std::vector<GameMessage> found = pages::find_messages(knowledge, game, filled + "--More--");
        INFO(filled);
        CHECK(std::any_of(found.begin(), found.end(), [&](const auto& other) { return other.id == message.id; }));
    }
}
