#include "model/mechanics/mauling/mauling.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {
namespace {

std::string in_a_round(const std::string& version, const std::string& given, const std::string& event) {
    return chance("monster-attack", version, given, event);
}

TEST_CASE("a monster's roll to hit") {
    CHECK(in_a_round("3.6.7", "monster=jackal; monster-level=1; armor-class=0", "hit") == "1/2");
    CHECK(in_a_round("3.6.7", "monster=jackal; monster-level=1; armor-class=-3", "hit") == "2/5");
    CHECK(in_a_round("3.6.7", "monster=jackal; monster-level=1; armor-class=0; conditions=asleep", "hit") == "7/10");
}

TEST_CASE("a round honours her") {
    const std::string eel = "monster=giant eel; held=yes; monster-level=20";
    CHECK(in_a_round("5.0.0", eel, "died") == "1");
    CHECK(in_a_round("5.0.0", eel + "; wearing=amulet of life saving", "life-saved") == "1");
    CHECK(in_a_round("5.0.0", eel + "; wearing=amulet of magical breathing", "died") == "0");
    const std::string flayer = "monster=mind flayer; monster-level=20; intelligence=3; wearing=amulet of life saving";
    CHECK(in_a_round("3.6.7", flayer, "died") == "1");
    CHECK(in_a_round("3.6.7", "monster=Medusa; hallucinating=yes; intrinsics=poison resistance", "died") == "1/4");
    const std::string hiss = "monster=cockatrice; monster-level=20; when=2026-12-08T12:00; carrying=lizard corpse";
    CHECK(in_a_round("3.6.7", hiss, "stoning") == "1/30");
    CHECK(in_a_round("5.0.0", hiss, "stoning") == "1/3");
}

TEST_CASE("a monkey takes only what it can lift") {
    CHECK(in_a_round("3.6.7", "monster=monkey; monster-level=20; wearing=small shield", "stolen-from") == "1");
    CHECK(in_a_round("3.6.7", "monster=monkey; monster-level=20; wearing=large shield", "stolen-from") == "0");
}

TEST_CASE("every monster has a round") {
    for (const char* version : {"3.4.3", "3.6.7", "5.0.0"}) {
        const Character her = character(version, "hp=12");
        for (const Species& species : game(version).monsters()) {
            if (has_known_round(species)) {
                INFO(species.name);
                const Menace menace = menace_of(her, {&species});
                CHECK(menace.mean_damage >= 12 * menace.death);
                CHECK(menace.mean_damage <= menace.most_damage);
            }
        }
    }
}

TEST_CASE("a monster's spell") {
    // It casts 23 times in 25, 3 of its 22 useful rolls are the touch, and that works 12 times in 25.
    const Answer touch = answer("monster-spell", "3.4.3", "monster=arch-lich; monster-level=25; hp=999");
    CHECK(decimal_text(touch.chance("died"), 6) == decimal_text(fraction(23L * 3 * 12, 25L * 22 * 25), 6));
    CHECK(chance("monster-spell", "3.4.3", "monster=arch-lich; hp=999; intrinsics=magic resistance", "died") == "0");
    CHECK(values("monster-spell", "5.0.0", "monster=kobold shaman; monster-level=2", "spell") == "none: 1");
}

TEST_CASE("a fight") {
    const std::string sure = "weapon=+7 long sword; xl=30; monster-hp=1; ";
    CHECK(chance("fight", "3.6.7", sure + "monster=jackal", "won") == "1");
    CHECK(chance("fight", "3.6.7", sure + "monster=acid blob; hp=1", "won") == "1");
    CHECK(chance("fight", "3.6.7", sure + "monster=acid blob; hp=1", "died") == "1/2");
    CHECK(chance("fight", "3.6.7", sure + "monster=acid blob; hp=1; wearing=amulet of life saving", "life-saved") ==
          "1/2");
    CHECK(chance("fight", "3.6.7", sure + "monster=red mold; hp=1", "died") == "0");
    // The first blow, which is splashed half the time, leaves it alive for a second.
    const std::string pair = "monster=acid blob; monster-hp=99; xl=30; hp=1; turns=1; weapon=long sword; offhand=";
    CHECK(chance("fight", "3.6.7", pair + "long sword", "died") == "3/4");
    CHECK(chance("fight", "3.6.7", pair + "dagger", "died") == "3/4");
    CHECK(chance("fight", "3.4.3", pair + "dagger", "died") == "1/2");
}

TEST_CASE("a fight that cannot be followed shows one round each way") {
    const auto refusal = [] { return answer("fight", "3.6.7", "monster=purple worm; weapon=long sword"); };
    CHECK_THROWS_WITH(refusal(), containing("since it engulfs you. One attack of yours does"));
    CHECK_THROWS_WITH(refusal(), containing("you are engulfed (100%)"));
    CHECK_THROWS_AS(answer("monster-attack", "3.6.7", "monster=jackal; monster-weapon=mace"), BadInput);
}

} // namespace
} // namespace farlook::test
