#include "model/reading/hero/hero_fields.h"
#include "model/reading/hero/saved_hero.h"
#include "model/text/errors.h"
#include "model/text/strings.h"
#include "tests/model/hero/sample_heroes.h"
#include "tests/support/catch.h"

namespace farlook::test {
namespace {

Hero on_screen(const std::string& name) {
    const bool names_game = name.starts_with("3.") || name.starts_with("5.");
    return read_hero(knowledge(), hero_text("../screens/" + name), names_game ? &game(name.substr(0, 5)) : nullptr);
}

std::string shown(const Hero& hero, std::initializer_list<const char*> keys) {
    Words texts;
    for (const char* key : keys) {
        texts.push_back(hero_field(key).text(hero));
    }
    return joined(texts, "|");
}

} // namespace

TEST_CASE("real screens are read whole, and saved whole") {
    struct Screen {
        const char* file;
        std::size_t items;
        const char* facts;
    };
    for (const auto& [file, items, facts] :
         std::initializer_list<Screen>{{"3.6.7-dumplog.txt", 28, "valkyrie||14|103|15|none"},
                                       {"5.0.0-dumplog.txt", 28, "valkyrie||14|133|15|none"},
                                       {"3.6.7-curses-inventory.txt", 9, "valkyrie||1|18|4|none"},
                                       {"3.6.7-curses-attributes.txt", 0, "valkyrie||1|18|4|none"},
                                       {"3.6.7-curses-perm-utf8-inventory.txt", 10, "valkyrie||1|18||none"},
                                       {"3.6.7-curses-side-screen.txt", 9, "valkyrie||1|12|4|none"},
                                       {"3.6.7-curses-utf8-two-pages.txt", 23, "valkyrie|||18||"},
                                       {"3.6.7-pasted-twice.txt", 13, "tourist||1|12|20|satiated"},
                                       {"3.6.7-tty-cut-inventory.txt", 11, "|||||"},
                                       {"3.6.7-tty-quest-3lines.txt", 0, "rogue||14|64|6|blind, levitating"},
                                       {"3.6.7-tty-rogue-attributes.txt", 0, "rogue||6|41|2|none"},
                                       {"5.0.0-extra-screen.txt", 0, "valkyrie||1|18|4|none"},
                                       {"5.0.0-tty-low-hp-bar.txt", 0, "valkyrie||1|2||none"},
                                       {"5.0.0-tty-xorn-attributes.txt", 0, "valkyrie|xorn|1|22|7|none"},
                                       {"5.0.0-tty-xorn-in-rock.txt", 0, "|xorn||22||none"},
                                       {"clock-1.txt", 0, "valkyrie||7|51|4120|hungry"},
                                       {"page-3.6.7.html", 2, "valkyrie||7|51|4120|none"},
                                       {"patch-xorn.txt", 1, "healer|xorn|11|38|15002|none"},
                                       {"wrapped.txt", 2, "|||||"}}) {
        INFO(file);
        const Hero hero = on_screen(file);
        CHECK(hero.inventory.size() == items);
        CHECK(shown(hero, {"role", "form", "xl", "hp", "turn", "conditions"}) == facts);
        CHECK(hero.unread.empty());
        CHECK((read_hero(knowledge(), saved_hero(hero)) == hero));
    }
    CHECK(on_screen("patch-valkyrie.txt").game == "3.4.3");
    CHECK(on_screen("5.0.0-attributes-page-2.txt").charisma == 9);
}

TEST_CASE("a cut line leaves open what it lacks") {
    CHECK(on_screen("3.6.7-tty-cut-inventory.txt").inventory[3].line.worn);
    CHECK(on_screen("3.6.7-tty-cut-named.txt").inventory[3].line.use_unknown);
    const ItemLine boots = on_screen("3.6.7-curses-side-screen.txt").inventory[3].line;
    CHECK(boots.kind()->name == "water walking boots");
    CHECK(boots.use_unknown);
    CHECK(read_item_line(game("3.6.7"), "a - a blessed potion of gain …").candidates.size() == 3);
}

TEST_CASE("the terrain 'Stone' is not turning to stone") {
    const std::string line = "Dlvl:1 $:0 HP:9(9) Pw:1(1) AC:6 Xp:1 ";
    CHECK(pasted(line + "Stone", "5.0.0").conditions == Words{"stoning"});
    CHECK(pasted(line + "Stone Sword GCA Floor", "5.0.0").conditions == Words{"stoning"});
    CHECK(pasted(line + "Sword GCA Stone", "5.0.0").conditions == Words{});
}

TEST_CASE("one command's offer does not replace the pack") {
    const Hero hero =
        pasted("Weapons\na - a mace\nArmor\nb - a robe\nTools\nc - a towel\n(end)\nArmor\nb - a +1 robe\n(end)");
    CHECK(hero.inventory.size() == 3);
    CHECK(hero.inventory.back().line.enchantment == 1);
    CHECK(hero.unread.size() == 1);
}

TEST_CASE("enlightenment bounds what it tells in words") {
    const auto standing = [](const std::string& lines) {
        return shown(pasted("Current Attributes:\n" + lines),
                     {"alignment-record", "luck-range", "luck", "god-anger", "can-safely-pray"});
    };
    CHECK(standing("You have sinned.\nYou are very unlucky.\nYou can not safely pray.") == "-8..-4|-9..-5||0|no");
    CHECK(standing("You are piously aligned.\nYou can safely pray.") == "20 or more|0|0|0|yes");
    CHECK(standing("You are aligned.\nYou are lucky (2).\nTyr is very angry with you.") == "3|2|2|4..6|no");
    CHECK(standing("You have strayed.") == "-3..-1||||");
}

TEST_CASE("spells, skills, discoveries and the overview are read from their menus") {
    const Hero hero =
        pasted("a - a ruby potion\nb - a milky potion\nc - a potion\n"
               "  -----      Choose which spell to cast\n"
               "  |.@.|\n"
               "  -----          Name       Level Category     Fail Retention\n"
               "             a - force bolt   1   attack        12%      100%\n"
               "             b - sleep        1   enchantment  100%    (gone)\n"
               "             (end)\n"
               "Current skills:\n\nWeapon Skills\n  * long sword [Expert]\n(end)\n"
               "Discoveries\n\nPotions\n* potion of sleeping (ruby)\n  potion called hm (milky)\n--More--\n"
               "The Dungeons of Doom: levels 1 to 3\nLevel 1:\nA fountain.\n"
               "The Gnomish Mines: levels 3 to 4\nLevel 4: <- You are here.\n(end)\n");
    CHECK(hero.unread.empty());
    CHECK(
        shown(hero, {"spells", "skills", "discoveries", "branch", "depth"}) ==
        "force bolt 12%, sleep 100% forgotten|long sword: expert|potion of sleeping (ruby potion)|the gnomish mines|4");
    CHECK(hero.inventory[0].line.kind()->name == "potion of sleeping");
    CHECK(hero.inventory[1].line.candidates.size() == hero.inventory[2].line.candidates.size() - 2);
    CHECK((pasted(saved_hero(hero)) == hero));
}

TEST_CASE("fields take values as people type them") {
    Hero hero{.game = "3.6.7"};
    for (const auto& [key, value] : {std::pair{"gender", "F"},
                                     {"role", "Valk"},
                                     {"race", "dwarven"},
                                     {"turn", "1,000"},
                                     {"last-prayer", "never"},
                                     {"branch", "Mines"},
                                     {"skills", "attack=basic"}}) {
        hero_field(key).set(hero, game("3.6.7"), value);
    }
    CHECK(shown(pasted(saved_hero(hero)), {"gender", "role", "race", "turn", "last-prayer", "branch", "skills"}) ==
          "female|valkyrie|dwarf|1000|never|the gnomish mines|attack spells: basic");
    CHECK_THROWS_AS(hero_field("discoveries").set(hero, game("3.6.7"), "potion of sleeping (oak)"), BadInput);
}

TEST_CASE("a hero saved by the first release opens whole") {
    const Hero hero = read_hero(knowledge(), hero_text("first-release.json"));
    CHECK(shown(hero, {"name", "strength", "luck", "turn", "conditions", "last-prayer"}) == "Ada|18/50|10|20311|none|");
    CHECK(hero.inventory.at(0).line.kind()->name == "luckstone");
}

TEST_CASE("containers nested past the limit are refused with that cause") {
    std::string text = "a - a sack\n";
    for (int depth = 0; depth < 20; ++depth) {
        text += "Contents of the sack:\na sack\n\n";
    }
    CHECK((pasted(saved_hero(pasted(text))) == pasted(text)));
    CHECK_THROWS_WITH(pasted(text + "Contents of the sack:\nan apple\n"), containing("nested more than 20"));
}

TEST_CASE("text about something else gives no hero") {
    CHECK(is_blank(pasted("Shopping\nmilk\napple\nwashing powder\n")));
    CHECK(is_blank(pasted("<html><body><p>Not found</p></body></html>")));
    CHECK_FALSE(is_blank(pasted("apple\ntowel\n")));
}

TEST_CASE("item lines tell hands, and the prices and counts of every release") {
    const Game& newest = game("5.0.0");
    CHECK(read_item_line(newest, "a - a ruby ring (on left hand)").hand == Hand::Left);
    CHECK(read_item_line(newest, "b - a dagger (wielded in left hand)").offhand);
    CHECK(pasted("b - a dagger (wielded in left hand)\nYou are left-handed.", "5.0.0").inventory[0].line.wielded);
    CHECK(read_item_line(newest, "$ - 40 gold pieces (95 in total).").quantity == 40);
    CHECK(read_item_line(newest, "You have much trouble lifting g - 3 food rations.").letter == 'g');
    CHECK(read_item_line(game("3.4.3"), "3 apples, 9 zorkmids each").price == 9);
    CHECK(read_item_line(game("3.4.3"), "f - a gray stone named heart of ahriman").artifact == nullptr);
    CHECK(read_item_line(game("3.4.3"), "f - a gray stone named The Heart of Ahriman").artifact != nullptr);
}

} // namespace farlook::test
