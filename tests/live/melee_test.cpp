#include "tests/live/agreement.h"
#include "tests/live/live_game.h"
#include "tests/support/catch.h"

#include <optional>

namespace farlook::test {
namespace {

/// Starts games until her Dexterity adds nothing to hit. The gauntlets settle her Strength.
void start_fighter(std::optional<LiveGame>& game, const Playground& playground) {
    constexpr std::string_view words = "dexterity is ";
    for (int dexterity = 0; dexterity < 8 || dexterity > 14;) {
        game.emplace(playground, "2024-06-13T12:00");
        const Transcript attributes = game->act("\x18");
        REQUIRE(attributes.has(words));
        dexterity = std::stoi(attributes.text.substr(attributes.text.find(words) + words.size()));
    }
    game->act({'W', game->wish("uncursed +0 gauntlets of power")});
    game->act({'w', game->wish("uncursed rustproof +1 long sword")});
}

TEST_CASE("live melee-attack") {
    const Playground playground(".", "MONSTER:('j',\"spotted jelly\"),(2,1),hostile,awake");
    std::optional<LiveGame> game;
    constexpr long trials = 600;
    long hits = 0;
    long kills = 0;
    long splashes = 0;
    for (long trial = 0; trial < trials; ++trial) {
        // After 120 a species is extinct.
        if (!game || trial % 100 == 0) {
            start_fighter(game, playground);
        }
        game->reset_level();
        const Transcript attack = game->act("Fl");
        INFO(attack.text);
        const bool killed = attack.has("You kill the spotted jelly");
        const bool hit = killed || attack.has("You hit the spotted jelly");
        REQUIRE(hit != attack.has("You miss the spotted jelly"));
        hits += hit ? 1 : 0;
        kills += killed ? 1 : 0;
        splashes += attack.has("You are splashed") ? 1 : 0;
        if (killed) {
            // She has gained a level.
            game.reset();
        }
    }
    // At any depth of the Oracle's level the jelly is of level 5. With 1 hit point, every splash is a death.
    const std::string given = "monster=spotted jelly; depth=5; weapon=+1 long sword; wearing=gauntlets of power; hp=1";
    check_count("melee-attack", given, "hit", hits, trials);
    check_count("melee-attack", given, "killed", kills, trials);
    check_count("melee-attack", given, "died", splashes, trials);
}

} // namespace
} // namespace farlook::test
