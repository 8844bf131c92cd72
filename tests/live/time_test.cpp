#include "tests/live/agreement.h"
#include "tests/live/live_game.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

#include <optional>

namespace farlook::test {
namespace {

constexpr const char* attributes_key = "\x18";

int number_after(const Transcript& transcript, std::string_view words) {
    REQUIRE(transcript.has(words));
    return std::stoi(transcript.text.substr(transcript.text.find(words) + words.size()));
}

int turn_shown(LiveGame& game) {
    return number_after(game.act(attributes_key), "You entered the dungeon ");
}

void wait_until_turn(LiveGame& game, int turn) {
    for (int left = turn - turn_shown(game); left > 0; left = turn - turn_shown(game)) {
        game.act(std::to_string(left) + 's');
    }
}

/// As a distribution, the way that test::values writes one.
std::string luck_shown(const Transcript& attributes) {
    return std::to_string(attributes.has("Your luck is zero") ? 0 : number_after(attributes, "lucky (")) + ": 1";
}

/// Waits for the cockatrice's touch to hit, and afterwards for any stoning to run its course.
Transcript next_touch(LiveGame& game) {
    constexpr int most_turns = 500;
    for (int turn = 0; turn < most_turns; ++turn) {
        const Transcript round = game.act("s");
        for (bool stoning = round.has("You are slowing down."); stoning; ++turn) {
            REQUIRE(turn < most_turns);
            const Transcript later = game.act("s");
            stoning = !later.has("You are a statue.") || later.has("You are slowing down.");
        }
        // Being saved from the bite costs a turn, which could hold a second touch. The bite comes first, so leaving
        // such a round out favours no outcome.
        if (round.has("touches you!") && !round.has("Die?")) {
            return round;
        }
    }
    throw std::runtime_error("the cockatrice never touched");
}

TEST_CASE("live start-game") {
    const Playground playground;
    for (const std::string when : {"2026-12-22T21:59", "2026-12-23T22:00", "2026-12-08T00:59", "2026-11-13T05:59",
                                   "2000-01-03T06:00", "2000-01-04T01:00", "2074-04-13T00:00"}) {
        LiveGame game(playground, when);
        const Transcript attributes = game.act(attributes_key);
        const auto check = [&](const std::string& event, bool happened) {
            check_count("start-game", "when=" + when, event, happened ? 1 : 0, 1);
        };
        check("full-moon", game.greeting().has("Full moon tonight."));
        check("new-moon", game.greeting().has("New moon tonight."));
        check("friday-13th", game.greeting().has("Friday the 13th."));
        check("midnight", attributes.has("the midnight hour"));
        check("night", attributes.has("the midnight hour") || attributes.has("nighttime"));
        CHECK(values("start-game", "3.6.7", "when=" + when, "base-luck") == luck_shown(attributes));
    }
}

TEST_CASE("live luck-timeout") {
    const Playground playground;
    for (const std::string stone : {"blessed luckstone", "cursed luckstone", "none"}) {
        for (const int last_turn : {599, 600}) {
            LiveGame game(playground, "2026-12-24T12:00");
            // Breaking a mirror takes the full moon's Luck of 1 down to -1. Now and then one survives the fall.
            while (!game.act({'t', game.wish("uncursed mirror"), '<'}).has("shatters")) {
                REQUIRE(turn_shown(game) < 50);
            }
            if (stone == "none") {
                wait_until_turn(game, last_turn);
            } else {
                // The stone's bonus would hide base Luck, so it is dropped at the end, but never before turn 600.
                const char letter = game.wish(stone);
                wait_until_turn(game, last_turn + 1);
                game.act({'d', letter});
            }
            const std::string given = "when=2026-12-24T12:00; base-luck=-1; carrying=" + stone +
                                      "; turns=" + std::to_string(turn_shown(game) - 1);
            INFO(given);
            CHECK(values("luck-timeout", "3.6.7", given, "base-luck") == luck_shown(game.act(attributes_key)));
        }
    }
}

TEST_CASE("live enter-morgue") {
    const Playground playground("....", "REGION:(4,1,5,1),lit,\"morgue\",unfilled");
    for (const std::string when : {"2026-12-17T00:30", "2026-12-17T23:59"}) {
        LiveGame game(playground, when);
        for (const std::string visited : {"no", "yes"}) {
            Transcript walk;
            for (const char step : std::string_view("llllhhhh")) {
                walk.text += game.act({step}).text;
            }
            const std::string given = "when=" + when + "; visited=" + visited;
            check_count("enter-morgue", given, "run-away", walk.has("Run away!") ? 1 : 0, 1);
            check_count("enter-morgue", given, "uncanny-feeling", walk.has("uncanny feeling") ? 1 : 0, 1);
        }
    }
}

TEST_CASE("live cockatrice-hiss") {
    const Playground playground(".", "MONSTER:('c',\"cockatrice\"),(2,1),hostile,awake");
    for (const std::string carrying : {"none", "lizard corpse"}) {
        LiveGame game(playground, "2026-12-09T12:00");
        game.stave_off_hunger();
        if (carrying != "none") {
            game.wish(carrying);
        }
        constexpr long touches = 1500;
        long hisses = 0;
        long stonings = 0;
        for (long trial = 0; trial < touches; ++trial) {
            const Transcript touch = next_touch(game);
            hisses += touch.has("hissing!") ? 1 : 0;
            stonings += touch.has("You are slowing down.") ? 1 : 0;
        }
        const std::string given = "when=2026-12-09T12:00; carrying=" + carrying;
        check_count("cockatrice-hiss", given, "hissed", hisses, touches);
        check_count("cockatrice-hiss", given, "stoning", stonings, touches);
    }
}

TEST_CASE("live were-change and chat-dog") {
    const Playground playground(".", "MONSTER:('@',\"werewolf\"),(2,1),peaceful,awake");
    for (const std::string when : {"2026-12-24T23:00", "2026-12-24T12:00"}) {
        std::optional<LiveGame> game;
        constexpr long trials = 2000;
        long howls = 0;
        long changes = 0;
        for (long trial = 0; trial < trials; ++trial) {
            // After 120 a species is extinct, and the level would get some other monster.
            if (trial % 100 == 0) {
                game.emplace(playground, when);
            }
            game->reset_level();
            // The chat comes first, and takes the one turn in which the werewolf may change.
            const Transcript turn = game->act("#chat\nl");
            INFO(turn.text);
            REQUIRE(turn.has("blood curdling howl") != turn.has("whispers inaudibly"));
            howls += turn.has("blood curdling howl") ? 1 : 0;
            changes += turn.has("changes into a wolf") ? 1 : 0;
        }
        check_count("chat-dog", "monster=werewolf; attitude=peaceful; when=" + when, "howled", howls, trials);
        check_count("were-change", "when=" + when, "changed", changes, trials);
    }
}

TEST_CASE("live tame-dog") {
    const Playground playground(".", "MONSTER:('d',\"dog\"),(2,1),hostile,awake");
    for (const auto& [when, trials] : {std::pair{"2026-12-24T23:00", 600}, std::pair{"2026-12-24T21:59", 10}}) {
        std::optional<LiveGame> game;
        long tamed = 0;
        for (long trial = 0; trial < trials; ++trial) {
            if (!game) {
                game.emplace(playground, when);
            }
            game->reset_level();
            if (game->act({'t', game->wish("uncursed tripe ration"), 'l'}).has("devours")) {
                ++tamed;
                // A pet would follow the hero to the next trial.
                game.reset();
            }
        }
        check_count("tame-dog", std::string("when=") + when, "tamed", tamed, trials);
    }
}

} // namespace
} // namespace farlook::test
