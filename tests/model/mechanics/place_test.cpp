#include "model/mechanics/difficulty.h"
#include "model/mechanics/fixtures/floor.h"
#include "model/mechanics/teleport.h"
#include "tests/model/mechanics/odds.h"
#include "tests/support/catch.h"

namespace farlook::test {

namespace {

Character hero_in(const std::string& game_id, const std::string& branch) {
    return character(game_id, "depth=6").with([&](CharacterSheet& sheet) { sheet.branch = branch; });
}

} // namespace

TEST_CASE("a branch that leads up counts as deeper after 3.4.3") {
    Budget budget;
    Dice dice(budget);
    CHECK(supposed_difficulty(dice, hero_in("3.4.3", "sokoban")) == 6);
    CHECK(supposed_difficulty(dice, hero_in("3.6.7", "sokoban")) == 14);
    CHECK(supposed_difficulty(dice, hero_in("3.6.7", "the gnomish mines")) == 6);
}

TEST_CASE("nobody teleports in Fort Ludios") {
    CHECK(branch_forbids_teleporting(hero_in("3.6.7", "fort ludios")));
    CHECK_FALSE(branch_forbids_teleporting(hero_in("3.6.7", "the gnomish mines")));
}

TEST_CASE("a rider reaches the floor only with the skill, which a Knight starts with") {
    CHECK(reaches_floor(character("3.6.7", "role=knight; conditions=riding")));
    CHECK_FALSE(reaches_floor(character("3.6.7", "role=valkyrie; conditions=riding")));
}

} // namespace farlook::test
