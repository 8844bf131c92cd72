#include "model/answers/cases.h"
#include "model/answers/verdict.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

#include <algorithm>

namespace farlook::test {
namespace {

std::string with_status(const std::string& pack, const std::string& gold, const std::string& conditions = {}) {
    return pack + "Ada the Warrior St:18/50 Dx:14 Co:18 In:9 Wi:11 Ch:12 Lawful\nDlvl:12 $:" + gold +
           " HP:4(104) Pw:21(21) AC:3 Xp:13/41200 T:20311 " + conditions + "\n";
}

} // namespace

TEST_CASE("a tool that hides its charges is answered empty and full") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const std::vector<Case> cases =
        answer_cases(question("charge-tool", id, "item=a", "a - an uncursed magic marker\n"), {});
    REQUIRE(cases.size() == 2);
    CHECK(verdict(cases.front().answer.value()).english() == "Charges afterwards: 50.");
    CHECK(cases.front().answer.value().suppositions.back().key == "recharges");
    CHECK(values("charge-tool", id, "item=magic marker; charges=none; recharges=1", "charges") == "0: 1");
    CHECK(values("charge-tool", id, "item=Bell of Opening; charges=full", "charges") == "4: 1");
    CHECK(values("charge-tool", id, "item=frost horn; charges=full", "charges") == "9: 1/4, 10: 1/4, 11: 1/4, 12: 1/4");
}

TEST_CASE("an enchantment that is not shown does not pass for +0") {
    const std::string pack = "a - an uncursed ring of protection\nb - an uncursed long sword (weapon in hand)\n";
    const std::vector<Case> rings = answer_cases(question("charge-ring", "3.6.7", "item=a", pack), {});
    REQUIRE(rings.size() == 4);
    CHECK(rings.back().answer.value().chance("exploded") == fraction(3, 7));
    const std::vector<Case> swords = answer_cases(question("enchant-weapon", "3.6.7", "item=b", pack), {});
    REQUIRE(swords.size() == 4);
    CHECK(swords[1].answer.value().chance("evaporated") == 0);
    CHECK(swords[2].answer.value().chance("evaporated") == fraction(2, 3));
    CHECK(std::ranges::none_of(swords[2].answer.value().assumptions,
                               [](const Phrase& one) { return one.english().ends_with("long sword."); }));
    const std::vector<Case> helms =
        answer_cases(question("enchant-armor", "3.6.7", "item=c", pack + "c - an uncursed orcish helm\n"), {});
    REQUIRE(helms.size() == 4);
    CHECK(helms[2].answer.value().chance("evaporated") == fraction(3, 4));
    CHECK(answer_cases(question("enchant-weapon", "3.6.7", "item=b; confused=yes", pack), {}).size() == 1);
    CHECK(answer("charge-ring", "3.6.7", "item=+5 a", pack).chance("exploded") == fraction(5, 7));
}

TEST_CASE("Grayswandir in hand keeps a potion's hallucination off") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const std::string pack = "a - an uncursed potion of hallucination\nb - the +0 Grayswandir (weapon in hand)\n";
    CHECK(answer("quaff-potion", id, "item=a", pack).chance("hallucinating") == 0);
}

TEST_CASE("a letter stands for a scroll or a corpse") {
    const std::string pack = "a - a +6 long sword (weapon in hand)\nb - a cursed scroll of enchant weapon\n"
                             "c - a scroll of enchant weapon\nd - a cursed jackal corpse\n";
    CHECK(answer("enchant-weapon", "3.6.7", "item=a; scroll=b", pack).chance("evaporated") == 0);
    CHECK(answer_cases(question("enchant-weapon", "3.6.7", "item=a; scroll=c", pack), {}).size() == 3);
    CHECK_THROWS_AS(answer("enchant-weapon", "3.6.7", "item=a; scroll=d", pack), BadInput);
    CHECK_THROWS_AS(answer("eat-corpse", "3.6.7", "monster=d", pack), BadInput);
    CHECK(answer("eat-corpse", "3.6.7", "monster=d; age=45", pack).chance("food-poisoning") == fraction(1, 10));
}

TEST_CASE("acid that may kill her still says that it stops stoning") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const std::string acid = "a - an uncursed potion of acid\n";
    CHECK(verdict(answer("quaff-potion", id, "item=a", with_status(acid, "0", "Stone"))).english() ==
          "Chance that you stop turning to stone: 37.5% (3/8). Chance that you die: 62.5% (5/8).");
    const std::string saved = with_status(acid + "b - an uncursed amulet of life saving (being worn)\n", "0", "Stone");
    CHECK(answer("quaff-potion", id, "item=a", saved).chance("cured-stoning") == 1);
    CHECK(verdict(answer("eat-corpse", id, "monster=acid blob", saved))
              .english()
              .starts_with("For certain, you stop turning to stone."));
}

TEST_CASE("her form decides what is kin, and what is food") {
    const auto is_taboo = [](const std::string& id, const std::string& form, const std::string& food) {
        return answer("eat-corpse", id, "form=" + form + "; monster=" + food).chance("cannibalism") > 0;
    };
    const std::string id = GENERATE("3.6.7", "5.0.0");
    CHECK(is_taboo(id, "red dragon", "baby black dragon"));
    CHECK(is_taboo(id, "master mind flayer", "mind flayer"));
    CHECK(is_taboo(id, "barrow wight", "wraith"));
    CHECK(is_taboo(id, "warhorse", "pony"));
    CHECK_FALSE(is_taboo(id, "warhorse", "white unicorn"));
    CHECK_FALSE(is_taboo(id, "imp", "tengu"));
    CHECK_FALSE(is_taboo("3.4.3", "red dragon", "black dragon"));
    CHECK_THROWS_WITH(answer("eat-corpse", id, "form=ghoul; monster=lichen"), containing("only flesh"));
    CHECK_NOTHROW(answer("eat-corpse", "3.4.3", "form=ghoul; monster=lichen"));
}

TEST_CASE("a stalker makes a ring's invisibility her own") {
    CHECK(chance("eat-corpse", "3.6.7", "monster=stalker; wearing=ring of invisibility", "invisible-for-good") ==
          "109/112");
    CHECK(chance("eat-corpse", "3.6.7", "monster=stalker", "invisible-for-good") == "0");
}

TEST_CASE("a throne takes no gold that she lacks, and moves no sustained attribute") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const std::string ring = "a - an uncursed ring of sustain ability (on left hand)\n";
    const Answer sat = answer("sit-throne", id, "", with_status(ring, "0"));
    CHECK(sat.chance("take-gold") + sat.chance("attribute-lost") + sat.chance("attribute-gained") == 0);
    CHECK(sat.chance("died") == fraction(1, 39) * (fraction(27, 30) + fraction(7, 10)));
    CHECK(answer("sit-throne", id, "", with_status(ring, "1")).chance("take-gold") == fraction(1, 39));
}

} // namespace farlook::test
