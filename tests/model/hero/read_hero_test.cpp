#include "model/reading/hero/hero_fields.h"
#include "model/reading/hero/saved_hero.h"
#include "model/text/errors.h"
#include "model/text/strings.h"
#include "tests/model/hero/sample_heroes.h"
#include "tests/support/catch.h"

#include <random>

namespace farlook::test {

using Words = std::vector<std::string>;

TEST_CASE("a dumplog gives the whole hero") {
    const Hero hero = read_hero(knowledge(), hero_text("valkyrie-dumplog.txt"));
    CHECK(hero.game == "3.6.7");
    CHECK(Words{hero.name, hero.role, hero.race, hero.gender, hero.alignment, hero.form} ==
          Words{"Ada", "valkyrie", "dwarf", "female", "lawful", ""});
    CHECK(hero.strength == 68);
    CHECK(hero.experience_level == 13);
    CHECK(hero.maximum_hit_points == 104);
    CHECK(hero.depth == 12);
    CHECK_FALSE(hero.luck);
    CHECK(hero.conditions == Words{"burdened", "confused"});
    CHECK(hero.intrinsics ==
          Words{"cold resistance", "poison resistance", "infravision", "stealth", "teleport control"});
    CHECK(hero.unread.empty());
    REQUIRE(hero.inventory.size() == 13);
    CHECK(hero.inventory[9].contents.at(1).contents.at(1).line.kind()->name == "potion of gain level");
    CHECK(hero.inventory[10].contents.at(0).line.kind()->name == "spellbook of force bolt");
    CHECK(hero.inventory[11].contents.empty());
}

TEST_CASE("screens of a real game are read") {
    const Hero hero = pasted(hero_text("samurai-screens.txt"));
    CHECK(hero.unread.empty());
    CHECK(hero.inventory.size() == 21);
    CHECK(Words{hero.role, hero.race, hero.gender, hero.alignment} == Words{"samurai", "human", "female", "lawful"});
    CHECK(hero.luck == 4);
    CHECK(hero.energy == 2);
    CHECK(hero.intrinsics == Words{"speed"});

    const Hero colored = pasted(hero_text("samurai-colored.txt"));
    CHECK(colored.unread.empty());
    CHECK(colored.inventory.size() == 3);
    CHECK(colored.role == "samurai");
    CHECK(colored.charisma == 6);
    CHECK_FALSE(colored.intrinsics);
}

TEST_CASE("a menu may lie over the map and the status lines") {
    const Hero hero = pasted(
        "  |..d..|  Armor\n lqqk.@.#  a - a robe (being worn)\n\u2502\u00B7\u00B7\u2502 \u2502b) a towel \u2502\n"
        "Bo the Digger St:12 Dx:1 c - an apple\nDlvl:3 $:0 HP:1 (end)\n");
    CHECK(hero.unread.empty());
    CHECK(hero.inventory.size() == 3);
    CHECK(hero.strength == 12);
    CHECK_FALSE(hero.dexterity);
    CHECK_FALSE(hero.hit_points);
    CHECK_FALSE(hero.conditions);
}

TEST_CASE("the status lines tell form, gender and conditions") {
    const Hero dragon =
        pasted("[Bo the Red Dragon  ] St:18/** Dx:9 Chaotic\nHome 2 $:0 HP:60(61) Pw:1(1) AC:-1 HD:15 Brd Cf Fly");
    CHECK(dragon.form == "red dragon");
    CHECK(dragon.strength == 118);
    CHECK(dragon.role.empty());
    CHECK_FALSE(dragon.depth);
    CHECK(dragon.conditions == Words{"burdened", "confused", "flying"});
    const Hero priestess = pasted("Bo the Priestess St:25 Dx:9", "3.4.3");
    CHECK(priestess.gender == "female");
    CHECK(priestess.strength == 125);
}

TEST_CASE("what is not read is listed") {
    const Hero hero =
        pasted("a - a mace\nb - a durian\na - a club\nYou hear a door open.\nYou see here a robe.\n"
               "Dlvl:1 HP:3(3) Itchy\n(1 of 2)\nContents of the chest:\n\nan apple\n\nTake out what?\nc - a pear\n");
    std::vector<int> numbers;
    numbers.reserve(hero.unread.size());
    for (const UnreadLine& line : hero.unread) {
        numbers.push_back(line.number);
    }
    CHECK(numbers == std::vector{2, 3, 4, 5, 6, 7, 10, 13});
    CHECK(hero.inventory.size() == 1);
}

TEST_CASE("encodings and line ends make no difference") {
    const std::string text = hero_text("valkyrie-dumplog.txt");
    std::string wide = "\xFF\xFE";
    for (const char letter : text) {
        wide += {letter, '\0'};
    }
    const Hero plain = pasted(text);
    for (const std::string& variant :
         {wide, "\xEF\xBB\xBF" + text, replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r"),
          replaced(text, " ", "\t"), replaced(text, " ", "\u00A0"), replaced(text, " ", "\xA0"),
          replaced(text, "blessed", "\x1B[1;32mblessed\x1B[0m")}) {
        CHECK((pasted(variant) == plain));
    }
}

TEST_CASE("a saved hero comes back the same") {
    for (const char* name : {"valkyrie-dumplog.txt", "samurai-screens.txt"}) {
        const Hero hero = pasted("y - a mace named \"\u00E9\\\" :(\nnonsense\n" + hero_text(name));
        CHECK(hero.unread.size() == 1);
        CHECK((read_hero(knowledge(), saved_hero(hero)) == hero));
        CHECK((read_hero(knowledge(), "```json\n" + saved_hero(hero) + "```\n") == hero));
    }
    const std::string newer = saved_hero(pasted("a - a shield of drain resistance", "5.0.0"));
    CHECK(pasted(newer, "3.6.7").unread.size() == 1);
}

TEST_CASE("damaged, newer and oversized heroes are refused") {
    const std::string saved = saved_hero(pasted(hero_text("valkyrie-dumplog.txt")));
    CHECK_THROWS_WITH(pasted(replaced(saved, "\"version\": 1", "\"version\": 2")), containing("newer"));
    CHECK_THROWS_WITH(pasted(saved.substr(0, 200)), containing("damaged"));
    CHECK_THROWS_WITH(pasted(replaced(saved, "\"xl\": 13", "\"xl\": 31")), containing("xl"));
    CHECK_THROWS_WITH(pasted("{\"inventory\":" + std::string(5000, '[')), containing("nested"));
    CHECK_THROWS_AS(pasted(std::string(largest_hero_text + 1, ' ')), BadInput);
    CHECK_THROWS_AS(pasted(std::string(most_hero_lines + 1, '\n')), BadInput);
    CHECK_THROWS_WITH(read_hero(knowledge(), "Unix NetHack Version 9.9.9 - last build today."), containing("9.9.9"));
}

TEST_CASE("a field keeps its value when the new one is bad") {
    Hero hero;
    hero_field("strength").set(hero, game("5.0.0"), "18/07");
    CHECK_THROWS_AS(hero_field("strength").set(hero, game("5.0.0"), "26"), BadInput);
    CHECK(hero_field("strength").text(hero) == "18/07");
    hero_field("strength").set(hero, game("5.0.0"), "unknown");
    CHECK_FALSE(hero.strength);
}

TEST_CASE("mangled text is read or refused, and what is read can be saved") {
    std::mt19937 random(5);
    const std::string whole = hero_text("valkyrie-dumplog.txt");
    for (int round = 0; round < 12; ++round) {
        std::string text = whole;
        for (int edit = 0; edit < 60; ++edit) {
            text.replace(random() % text.size(), random() % 4, 1, " ()-:'{}\n9a\x1B"[random() % 12]);
        }
        const Hero hero = pasted(text);
        CHECK((pasted(saved_hero(hero)) == hero));
    }
}

} // namespace farlook::test
