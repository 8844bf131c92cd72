#include "model/mechanics/fate.h"
#include "model/mechanics/load.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {
namespace {

Fate after_harm(const std::string& given, int damage) {
    const Character her = character("5.0.0", given);
    Budget budget;
    Dice dice(budget, false);
    Fate fate(her);
    dice.each_branch([&] { hurt(dice, her, fate, damage); });
    return fate;
}

} // namespace

TEST_CASE("when her hit points run out she reverts, is saved, or dies") {
    CHECK(after_harm("hp=5", 4).hit_points == 1);
    CHECK(after_harm("hp=5", 5).end == Fate::End::Died);
    CHECK(after_harm("hp=5; wearing=amulet of life saving", 5).end == Fate::End::LifeSaved);
    CHECK(after_harm("hp=5; carrying=amulet of life saving", 5).end == Fate::End::Died);
    CHECK(after_harm("hp=5; form=xorn; wearing=amulet of life saving", 5).end == Fate::End::Reverted);
    CHECK(after_harm("hp=5; form=xorn; wearing=amulet of unchanging", 5).end == Fate::End::Died);
}

TEST_CASE("half physical damage covers accidents only after 3.4.3") {
    CHECK(after_half_physical(character("3.4.3", "intrinsics=half physical damage"), 7) == 7);
    CHECK(after_half_physical(character("3.6.7", "intrinsics=half physical damage"), 7) == 4);
}

TEST_CASE("her load decides her encumbrance unless it is stated") {
    CHECK(capacity_of(character("3.6.7", "strength=10; constitution=10")) == 550);
    CHECK(encumbrance_of(character("3.6.7", "strength=10; constitution=10; gold=55000")) == Encumbrance::Unencumbered);
    CHECK(encumbrance_of(character("3.6.7", "strength=10; constitution=10; gold=55100")) == Encumbrance::Burdened);
    CHECK(encumbrance_of(character("3.6.7", "encumbrance=stressed")) == Encumbrance::Stressed);
}

} // namespace farlook::test
