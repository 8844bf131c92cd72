#include "model/pages/message_pattern.h"
#include "model/pages/messages.h"
#include "tests/model/pages/reading.h"

using namespace farlook;
using test::containing;

namespace {

std::string messages_in(const std::string& text) {
    std::vector<std::string> texts;
    for (const GameMessage& message : pages::find_messages(test::sample(), test::sample().game("3.6.7"), text)) {
        texts.push_back(message.text);
    }
    return joined(texts, " / ");
}

} // namespace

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

TEST_CASE("a finished sentence is not taken for the start of a longer message") {
    const pages::MessagePattern pattern("You stop.  %s won't fit.");
    CHECK(pattern.fit_part("you stop searching"));
    CHECK_FALSE(pattern.fit_part("you stop searching", true));
}

TEST_CASE("sentences that are no message are named") {
    const std::string text = "The Frog sings a song!  You sink like a rock.--More--Glub?";
    const Game& game = test::sample().game("3.6.7");
    CHECK_THAT(test::words_of(pages::explain_message(test::sample(), game, text)),
               containing("# Not recognised\n- \"The Frog sings a song!\"\n- \"Glub?\"\n"));
    CHECK(pages::read_messages(test::sample(), game, "Be careful!  New moon tonight.").unexplained.empty());
}

TEST_CASE("the keys that follow a question are no sentence") {
    const Knowledge& knowledge = test::knowledge();
    const pages::MessageReading reading =
        pages::read_messages(knowledge, knowledge.game("3.6.7"), "Drink from the fountain? [yn] (n) y");
    REQUIRE(reading.messages.size() == 1);
    CHECK(reading.unexplained.empty());
}

TEST_CASE("of messages with the same words, the one that ends as pasted comes first") {
    const Knowledge& knowledge = test::knowledge();
    const std::string text = GENERATE("You fall into the water.", "You fall into the water!");
    const auto found = pages::find_messages(knowledge, knowledge.game("3.6.7"), lower_case(text) + "--More--");
    REQUIRE(found.size() == 2);
    CHECK(found.front().text == text);
}

TEST_CASE("every known message is recognised with a name filled in") {
    const Knowledge& knowledge = test::knowledge();
    const Game& game = knowledge.default_game();
    const std::vector<MessageText> messages = knowledge.message_texts(game);
    REQUIRE_FALSE(messages.empty());
    pages::MessageFinder finder(knowledge, game);
    for (const MessageText& message : messages) {
        // A filler that is glued to a word is an ending, such as the "s" of a verb.
        const std::string filled = replaced(replaced(' ' + message.text, " %s", " gremlin"), "%s", "");
        const std::vector<GameMessage> found = finder.read(filled + "--More--").messages;
        INFO(filled);
        CHECK(std::any_of(found.begin(), found.end(), [&](const auto& other) { return other.id == message.id; }));
    }
}
