#include "model/document/cells.h"
#include "model/pages/messages.h"
#include "tests/model/pages/reading.h"

using namespace farlook;
using test::containing;

namespace {

/// The causes' texts, with "~" before those of a partial match.
std::string messages_in(const std::string& text, const Knowledge& knowledge = test::sample()) {
    std::vector<std::string> texts;
    for (const pages::Passage& passage : pages::read_messages(knowledge, knowledge.game("3.6.7"), text)) {
        for (const GameMessage& message : passage.causes) {
            texts.push_back((passage.match == pages::Passage::Match::Partial ? "~" : "") + message.text);
        }
    }
    return joined(texts, " / ");
}

} // namespace

TEST_CASE("a message is recognised as pasted") {
    CHECK(messages_in("  you SINK like\n a rock.--More--") == "You sink like a rock.");
    CHECK(messages_in("Your thoroughly rusty long sword rusts!") == "Your ... rusts!");
    CHECK(messages_in("Your sacks get wet.") == "Your ... gets wet.");
    CHECK(messages_in("Your sack gets wet.") == "Your ... gets wet.");
    CHECK(messages_in("Fido swings itself around you!") == "... swings itself around you!");
    CHECK(messages_in("be careful! new moon tonight") == "Be careful!  New moon tonight.");
    CHECK(messages_in("Splash!  You sink like a rock.--More--Your helmet rusts!") ==
          "You sink like a rock. / Your ... rusts!");
}

TEST_CASE("of two entries for one call, the one that spells out the text is shown alone") {
    CHECK(messages_in("Your dagger rusts!") == "Your dagger rusts!");
}

TEST_CASE("a part of a message is a partial match") {
    CHECK(messages_in("sink like") == "~You sink like a rock.");
    CHECK(messages_in("New moon tonight.") == "~Be careful!  New moon tonight.");
    CHECK(messages_in("long sword rusts") == "~Your ... rusts!");
    CHECK(messages_in("The kraken swings itself") == "~... swings itself around you!");
}

TEST_CASE("text that is no message is not taken for one") {
    for (const char* text :
         {"You feel like a holiday in Spain.", "my bicycle rusts", "The gnome sees a dagger rusts", "you", "the", "",
          "%", "--More--", "You feel warm!", "You sink.", "You sink like a rock for a moment.", "Your jackal rusts!",
          "The long sword swings itself around you!"}) {
        INFO(text);
        CHECK(messages_in(text).empty());
    }
    CHECK_THROWS_WITH(pages::explain_message(test::sample(), test::sample().game("3.4.3"), "You sink like a rock."),
                      containing("it is known in 3.6.7"));
    CHECK_THROWS_WITH(pages::explain_message(test::sample(), test::sample().game("3.6.7"), "You feel warm!"),
                      containing("similar, but with meanings of their own: 'You feel warm.'"));
}

TEST_CASE("each cause is a result, the commonest first") {
    const auto passages = pages::read_messages(test::sample(), test::sample().game("3.6.7"), "You feel warm.");
    REQUIRE(passages.at(0).causes.size() == 2);
    CHECK(passages[0].causes[0].meaning == "A stove.");
}

TEST_CASE("sentences that are no message are named") {
    const std::string text = "The Frog sings a song!  You sink like a rock.";
    CHECK_THAT(test::words_of(pages::explain_message(test::sample(), test::sample().game("3.6.7"), text)),
               containing("The Frog sings a song!\nThis message is not known in"));
}

TEST_CASE("the keys that follow a question are no sentence") {
    const Knowledge& knowledge = test::knowledge();
    const auto passages =
        pages::read_messages(knowledge, knowledge.game("3.6.7"), "Drink from the fountain? [yn] (n) y");
    REQUIRE(passages.size() == 1);
    CHECK(passages[0].match == pages::Passage::Match::Exact);
}

TEST_CASE("every known message is recognised with its blanks filled in") {
    const Knowledge& knowledge = test::knowledge();
    const Game& game = knowledge.default_game();
    const doc::Table patterns = knowledge.sql("SELECT pattern FROM messages WHERE id IN "
                                              "(SELECT message FROM message_sources WHERE game = '" +
                                              game.id() + "')");
    REQUIRE_FALSE(patterns.rows.empty());
    pages::MessageFinder finder(knowledge, game);
    const auto fill = [&finder](const std::string& blank) { return finder.blanks().example(blank); };
    for (const doc::Row& row : patterns.rows) {
        markup::Faults faults;
        const std::string filled =
            markup::wordings(markup::parse_pattern(doc::plain_text(row.cells.front()), faults), fill, 1).front();
        const std::vector<pages::Passage> found = finder.read_whole_messages(filled + "--More--");
        INFO(filled);
        CHECK((found.size() == 1 && found[0].match == pages::Passage::Match::Exact));
    }
}
