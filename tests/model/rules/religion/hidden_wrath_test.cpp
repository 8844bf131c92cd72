#include "model/answers/cases.h"
#include "model/answers/verdict.h"
#include "model/reading/hero/hero.h"
#include "model/reading/hero/hero_fields.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {

TEST_CASE("a rebuked undead form falls apart, and the body under it may die") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const std::string vampire = "turns=9000; form=vampire; alignment=lawful; ";
    CHECK(chance("pray", id, vampire + "own-hp=10", "died") == "11/20");
    CHECK(chance("pray", id, vampire + "own-hp=21", "died") == "0");
    CHECK(chance("pray", id, vampire + "own-hp=20; wearing=amulet of unchanging", "died") == "1/20");
    CHECK(chance("pray", id, vampire + "hp=40", "own-body-at-risk") == "1");
    CHECK(chance("pray", id, "turns=9000; form=skeleton; wielding=cockatrice corpse; own-hp=50", "died") == "1/10");
}

TEST_CASE("a were-creature's corpse is human, and a zombie's is old") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    CHECK(chance("sacrifice", id, "monster=werewolf; xl=9", "god-angered") == "1");
    CHECK(chance("sacrifice", id, "monster=wererat; xl=9; race=dwarf; alignment=lawful", "god-angered") == "0");
    CHECK(chance("sacrifice", id, "monster=werejackal; alignment=chaotic", "demon") == "1");
    CHECK(chance("sacrifice", id, "monster=vampire; xl=9", "god-angered") == "1");
    CHECK(chance("sacrifice", id, "monster=gnome mummy; xl=9", "god-angered") == "0");
    CHECK(chance("sacrifice", id, "monster=gnome mummy; xl=9", "gift") == "0");
}

TEST_CASE("anger that is told in words is not taken for the least") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const std::string paste = "Ada the Warrior St:18/50 Dx:14 Co:18 In:9 Wi:11 Ch:12 Lawful\n"
                              "Dlvl:12 $:310 HP:88(104) Pw:21(21) AC:3 Xp:13/41200 T:20311\n\n"
                              "Current Attributes:\n Tyr is angry with you.\n";
    // Too soon, anger 3 becomes 4 and Luck -3: a die of 13 sides, of which 4 smite.
    CHECK(answer("pray", id, "turns=0", paste).chance("died") == fraction(4, 13));
    CHECK(answer("pray", id, "turns=0; god-anger=1", paste).chance("died") == 0);
    const std::vector<Case> cases = answer_cases(question("sacrifice", id, "monster=troll", paste), {});
    REQUIRE(cases.size() == 3);
    CHECK(cases.front().answer.value().chance("mollified") == 1);
    CHECK(verdict(cases.back().answer.value()).english() == "There is no chance that your god is no longer angry.");
}

TEST_CASE("anger with no upper bound is not taken for the least") {
    Question asked = question("pray", "3.6.7", "turns=0",
                              "Ada the Warrior St:18/50 Dx:14 Co:18 In:9 Wi:11 Ch:12 Lawful\n"
                              "Dlvl:12 $:310 HP:88(104) Pw:21(21) AC:3 Xp:13/41200 T:20311\n");
    const auto cases_from = [&](int least) {
        auto hero = std::make_shared<Hero>(*asked.hero);
        hero->god_anger = Bounds{least, unbounded};
        asked.hero = hero;
        return answer_cases(asked, {});
    };
    CHECK(cases_from(1).front().answer.value().chance("died") == fraction(6, 15));
    const std::vector<Case> either = cases_from(0);
    REQUIRE(either.size() == 2);
    CHECK(either.front().answer.value().chance("died") == 0);
    CHECK(either.back().answer.value().chance("died") == fraction(6, 15));
}

TEST_CASE("a god takes no level from one who resists draining") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const std::string too_soon = "turns=0; alignment=lawful; wielding=";
    CHECK(chance("pray", id, too_soon + "long sword", "drained") == "1/2");
    CHECK(chance("pray", id, too_soon + "Excalibur", "drained") == "0");
    CHECK(chance("pray", id, too_soon + "Excalibur", "lost-wisdom") == "1/2");
}

} // namespace farlook::test
