#include "model/answers/verdict.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {
namespace {

constexpr const char* bursting_releases[] = {"3.4.3", "3.6.7", "5.0.0"};

TEST_CASE("a fight bounds what her bursting potions do") {
    const std::string ant = "monster=fire ant; intrinsics=fire resistance; hp=12; monster-hp=8; turns=3";
    for (const char* version : bursting_releases) {
        const Answer bare = answer("fight", version, ant);
        const Answer laden = answer("fight", version, ant + "; carrying=3 potions of water, potion of oil");
        CHECK(laden.chance("died") > bare.chance("died"));
        CHECK(laden.chance("won") < bare.chance("won"));
        CHECK(laden.chance("died") - laden.chance("death-in-doubt") == bare.chance("died"));
        CHECK(laden.error_bound >= laden.chance("death-in-doubt"));
        CHECK(laden.value("hp-left").empty());
        // Burning paper does not hurt one who resists fire.
        CHECK(same_odds(bare, answer("fight", version, ant + "; carrying=5 scrolls of light")));
        CHECK_THROWS_AS(answer("fight", version, ant + "; carrying=potion of paralysis"), Unsupported);
    }
}

TEST_CASE("her own fireball boils her potions") {
    const std::string near = "monster=troll; monster-hp=200; spell=fireball; intrinsics=fire resistance; hp=4; "
                             "carrying=potion of water; ";
    for (const char* version : bursting_releases) {
        // The potion boils one time in three, and does 4 or more half of the time.
        CHECK(chance("zap-monster", version, near + "distance=1", "died") == "1/6");
        CHECK(chance("zap-monster", version, near + "distance=3; skill=expert", "died") == "0");
        CHECK(answer("zap-monster", version, near + "distance=1; form=gnome").chance("reverted") > 0);
        CHECK_THROWS_AS(answer("zap-monster", version, near + "distance=2; skill=expert"), Unsupported);
    }
}

TEST_CASE("a round that outlasts her form is never called safe") {
    for (const char* version : bursting_releases) {
        const Answer mauled = answer("monster-attack", version, "monster=minotaur; form=gnome; hp=10");
        CHECK(may_be_fatal(mauled));
        CHECK(mauled.chance("own-body-at-risk") > 0);
        CHECK(mauled.chance("own-body-at-risk") < mauled.chance("reverted"));
        const Answer bitten = answer("monster-attack", version, "monster=jackal; form=gnome; hp=1");
        CHECK(bitten.chance("reverted") > 0);
        CHECK(!may_be_fatal(bitten));
        const std::string burnt = "monster=high priest; form=gnome; hp=1; carrying=potion of water";
        CHECK(answer("monster-spell", version, burnt).chance("own-body-at-risk") > 0);
    }
}

TEST_CASE("a deaf hero turns to stone with no hiss to warn her") {
    CHECK(chance("cockatrice-hiss", "3.6.7", "conditions=deaf", "hissed") == "0");
    CHECK(chance("cockatrice-hiss", "3.6.7", "conditions=deaf", "stoning") == "1/30");
}

} // namespace
} // namespace farlook::test
