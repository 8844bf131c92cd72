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
            INFO(species.name);
            const Menace menace = menace_of(her, {&species});
            CHECK(menace.mean_damage >= 12 * menace.death);
            CHECK(menace.mean_damage <= menace.most_damage);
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

TEST_CASE("seduction") {
    CHECK(in_a_round("3.6.7", "monster=incubus", "seduced") == "1");
    CHECK(in_a_round("3.6.7", "monster=succubus", "seduced") == "0");
    CHECK(in_a_round("3.6.7", "monster=succubus; gender=male; cancelled=yes", "seduced") == "0");
    CHECK(in_a_round("5.0.0", "monster=amorous demon", "seduced") == "1/2");
    CHECK(in_a_round("5.0.0", "monster=amorous demon; monster-gender=male", "seduced") == "1");
    // It goes badly 10 times in 35, and one such in five takes her only level. She keeps a cloak on 12 times in 20.
    const std::string plain = "monster=incubus; charisma=12; intelligence=12";
    CHECK(in_a_round("3.6.7", plain, "died") == "2/35");
    CHECK(in_a_round("3.6.7", plain + "; wearing=leather cloak", "died") == "4/175");
    const std::string charming = "monster=incubus; charisma=18; intelligence=18";
    CHECK(in_a_round("3.4.3", charming, "died") == "0");
    CHECK(in_a_round("3.6.7", charming, "died") == "2/175");
}

TEST_CASE("an artifact or poison in a monster's hands") {
    const std::string soldier = "monster=soldier; monster-level=20; xl=5; monster-weapon=";
    CHECK(in_a_round("3.6.7", soldier + "Vorpal Blade", "died") == "1/20");
    CHECK(in_a_round("3.6.7", soldier + "Stormbringer", "level-drained") == "1");
    CHECK(in_a_round("3.6.7", soldier + "Stormbringer; intrinsics=drain resistance", "level-drained") == "0");
    CHECK(in_a_round("3.6.7", soldier + "Magicbane", "paralysed") == "1/10");
    CHECK(in_a_round("3.6.7", soldier + "Frost Brand; carrying=potion of water", "item-lost") == "1/12");
    CHECK(in_a_round("3.6.7", soldier + "poisoned dart", "poisoned") == "0");
    CHECK(in_a_round("5.0.0", soldier + "Grimtooth", "poisoned") == "1/4");
    // A d8 and a d8, doubled unless she resists.
    const auto most = [&](const std::string& given) {
        return answer("monster-attack", "3.6.7", soldier + given).value("damage").rbegin()->first;
    };
    CHECK(most("Fire Brand") == Amount(32L));
    CHECK(most("Fire Brand; intrinsics=fire resistance") == Amount(16L));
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
    CHECK_THROWS_WITH(answer("fight", "3.6.7", "monster=jackal; form=purple worm"),
                      containing("to it or to you. One round of its attacks does"));
    CHECK_THROWS_AS(answer("monster-attack", "3.6.7", "monster=jackal; monster-weapon=mace"), BadInput);
}

} // namespace
} // namespace farlook::test
