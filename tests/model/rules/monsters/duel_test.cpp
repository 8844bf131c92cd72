#include "model/answers/claims.h"
#include "model/mechanics/duel/duel.h"
#include "model/question/choice_title.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

#include <algorithm>

namespace farlook::test {
namespace {

TEST_CASE("a fight against a passive defence is what following it move by move gives") {
    struct Case {
        const char* version;
        const char* monster;
        const char* given;
        long turns;
    };
    for (const Case& one : std::vector<Case>{
             {"5.0.0", "acid blob", "hp=3; weapon=-2 knife; offhand=-2 dagger; xl=12", 2},
             {"3.6.7", "red mold", "hp=5; weapon=-2 knife; offhand=-2 dagger; xl=12", 2},
             {"3.4.3", "acid blob", "hp=3; weapon=-2 knife; offhand=-2 dagger; xl=12; intrinsics=speed", 2},
             {"5.0.0", "fire elemental", "hp=6; xl=9; intrinsics=speed", 2}}) {
        INFO(one.version << ' ' << one.monster);
        const Duel duel(character(one.version, one.given),
                        {.species = game(one.version).find_monster(one.monster), .level = 1, .hit_points = 3});
        Budget budget;
        Dice dice(budget);
        CHECK(dice.explore([&] { return duel(dice, one.turns); }) ==
              dice.explore([&] { return duel.move_by_move(dice, one.turns); }));
    }
}

TEST_CASE("a fight with a monster that heals is what following it move by move gives") {
    struct Case {
        const char* version;
        const char* monster;
        const char* given;
        std::optional<int> hit_points;
        long turns;
    };
    // The imp is as fast as she is, the quasit and the bat are faster, and the lemure is slower.
    for (const Case& one :
         std::vector<Case>{{"5.0.0", "imp", "hp=3; xl=8", {}, 3},
                           {"3.6.7", "vampire bat", "hp=2; xl=12; intrinsics=speed", 3, 3},
                           {"3.4.3", "quasit", "hp=2; xl=12; intrinsics=very fast speed", 3, 3},
                           {"3.4.3", "imp", "hp=2; xl=8; encumbrance=burdened; intrinsics=speed", 3, 4},
                           {"5.0.0", "lemure", "hp=2; xl=8; encumbrance=stressed", 2, 5}}) {
        INFO(one.version << ' ' << one.monster);
        const Duel duel(
            character(one.version, std::string("weapon=-1 knife; ") + one.given),
            {.species = game(one.version).find_monster(one.monster), .level = 1, .hit_points = one.hit_points});
        Budget budget(100 * Budget::usual);
        Dice dice(budget);
        const auto standing = [](const DuelEnd& end) {
            return end.won ? Survivors::She : end.fell ? Survivors::It : Survivors::Both;
        };
        const Distribution<Survivors> wins = duel.wins_as_it_heals(dice, one.turns).chances;
        CHECK(wins.contains(Survivors::It));
        CHECK(dice.explore([&] {
            const DuelEnd end = duel(dice, one.turns);
            return end.won ? dice.draw({}, [&] { return Distribution<Survivors>(wins); }) : standing(end);
        }) == dice.explore([&] { return standing(duel.move_by_move(dice, one.turns)); }));
    }
}

TEST_CASE("rounded odds with healing are within their bound of the exact ones") {
    const std::string given = "hp=20; xl=6; weapon=dagger; armor-class=5";
    const Duel duel(character("3.6.7", given), {.species = game("3.6.7").find_monster("imp"), .level = 2});
    Budget budget(100 * Budget::usual);
    Dice dice(budget);
    Fraction wins;
    for (const auto& [end, chance] : dice.explore([&] { return duel(dice, 50); })) {
        wins += chance * (end.won ? 1 : 0);
    }
    const Answer rounded = answer("fight", "3.6.7", given + "; monster=imp; monster-level=2");
    const Fraction gap =
        rounded.chance("won-as-it-heals") - wins * duel.wins_as_it_heals(dice, 50).chances.at(Survivors::She);
    CHECK(gap != 0);
    CHECK(gap * gap < rounded.error_bound * rounded.error_bound);
}

TEST_CASE("a fight's rows say in words what they count") {
    const Answer troll = answer("fight", "3.6.7", "monster=troll; weapon=long sword; hp=90; xl=9");
    const Scenario& fight = *troll.question.scenario;
    CHECK(event_as_listed(troll, fight.event("died")).title.english() == "if it did not heal: you die");
    CHECK(event_as_listed(answer("fight", "3.6.7", "monster=owlbear"), fight.event("died")).title.english() ==
          "you die");
    CHECK(amount_title(fight.quantity("hp-left"), "over-1/4").english() == "a quarter to half");
    CHECK(amount_title(fight.quantity("turns"), -3L).english() == "-3");
}

TEST_CASE("a fight gives the odds with healing beside those without") {
    for (const char* version : {"3.4.3", "3.6.7", "5.0.0"}) {
        // Each blow takes 1 hit point, and it is back before the next.
        const Answer futile = answer("fight", version, "monster=imp; monster-hp=2; weapon=-5 knife; xl=30; hp=999");
        CHECK(futile.chance("won") > fraction(99, 100));
        CHECK(futile.chance("won-as-it-heals") == 0);

        const std::string troll = "monster=troll; weapon=long sword; hp=90; xl=9; armor-class=0; depth=12";
        const Answer plain = answer("fight", version, troll);
        CHECK(plain.chance("died-as-it-heals") > plain.chance("died"));
        CHECK(plain.error_bound == fraction(1, 1'000'000'000));
        CHECK(plain.headline.english().find("counting that it heals") != std::string::npos);
        const Answer saved = answer("fight", version, troll + "; wearing=amulet of life saving");
        CHECK(saved.chance("died-as-it-heals") == 0);
        CHECK(saved.chance("life-saved-as-it-heals") == plain.chance("died-as-it-heals"));
    }
    const Answer jackal = answer("fight", "5.0.0", "monster=jackal");
    CHECK(jackal.chance("won-as-it-heals") == 0);
    CHECK(std::ranges::any_of(jackal.assumptions, [](const Phrase& assumption) {
        return assumption.english().find("every 20 turns") != std::string::npos;
    }));
}

TEST_CASE("a demon may summon in each round of a fight") {
    const std::string demon = "monster=horned devil; monster-hp=999; hp=999; turns=4";
    // At speed 9 it has three rounds in four turns.
    CHECK(answer("fight", "3.4.3", demon).chance("called-for-help") == 1 - power(fraction(12, 13), 3));
    CHECK(answer("fight", "3.4.3", demon + "; cancelled=yes").chance("called-for-help") == 0);
}

TEST_CASE("a shapeshifter may change at the end of each turn of a fight") {
    const std::string fight = "monster=chameleon; monster-hp=999; hp=999; turns=3";
    for (const char* version : {"3.4.3", "3.6.7", "5.0.0"}) {
        CHECK(chance("fight", version, fight, "changed-shape") == "11/36");
        CHECK(chance("fight", version, fight + "; wearing=ring of protection from shape changers", "changed-shape") ==
              "0");
        CHECK(chance("fight", version, fight + "; cancelled=yes", "changed-shape") ==
              (std::string_view(version) == "3.4.3" ? "11/36" : "0"));
    }
}

TEST_CASE("a fight counts the armor class that is given for the monster") {
    const std::string fight = "monster=soldier; monster-hp=1; weapon=long sword; xl=3; turns=1";
    CHECK(answer("fight", "3.6.7", fight).chance("won") -
              answer("fight", "3.6.7", fight + "; monster-armor-class=3").chance("won") ==
          fraction(7, 20));
}

TEST_CASE("a pasted depth below the Castle is in Gehennom, where demons summon more") {
    const auto summons = [](const std::string& place) {
        return answer("monster-attack", "5.0.0", "monster=vrock", place + " $:0 HP:88(104) Pw:21(21) AC:3 Xp:13")
            .chance("called-for-help");
    };
    CHECK(summons("Dlvl:30") == fraction(1, 10));
    CHECK(summons("Dlvl:24") == fraction(1, 16));
}

TEST_CASE("an elemental is stronger only on its own Plane") {
    const auto on = [](const std::string& plane) { return plane + " $:0 HP:900(900) Pw:21(21) AC:10 Xp:13"; };
    const auto most = [](const Answer& result, std::string_view key) {
        return std::get<long>(result.value(key).rbegin()->first);
    };
    for (const char* version : {"3.4.3", "3.6.7", "5.0.0"}) {
        const std::string earth = "monster=earth elemental";
        const Answer at_home = answer("new-monster", version, earth, on("Earth"));
        CHECK(most(at_home, "hp") == 3L * 12 * 8);
        CHECK(std::get<long>(at_home.value("hp").begin()->first) == 3L * 12);
        CHECK(most(answer("new-monster", version, earth, on("Air")), "hp") == 12L * 8);
        CHECK(answer("fight", version, earth + "; turns=3", on("Earth")).chance("won") == 0);
        CHECK(most(answer("monster-attack", version, earth, on("Earth")), "damage") ==
              (std::string_view(version) == "5.0.0" ? 48 : 24));
        CHECK(most(answer("monster-attack", version, earth, on("Astral Plane")), "damage") == 24);
        CHECK_THROWS_AS(answer("melee-attack", version, earth, on("End Game")), Unsupported);
    }
}

TEST_CASE("unequal punches against a passive defence are followed for the longest fight") {
    const Answer longest = answer("fight", "5.0.0",
                                  "monster=acid blob; monster-hp=500; role=monk; xl=30; hp=999; turns=200; "
                                  "skill=grand-master; strength=18/50");
    CHECK(longest.chance("won") == 1);
    CHECK(longest.error_bound == fraction(1, 1'000'000'000));
}

} // namespace
} // namespace farlook::test
