#include "model/answers/cases.h"
#include "model/answers/suppositions.h"
#include "model/reading/hero/hero_fields.h"
#include "model/reading/hero/saved_hero.h"
#include "model/reading/notebook/noted_levels.h"
#include "model/rules/catalogue.h"
#include "tests/model/hero/sample_heroes.h"
#include "tests/support/catch.h"

#include <algorithm>

namespace farlook::test {
namespace {

std::string valkyrie(const std::string& second_line = "Dlvl:12 $:0 HP:70(78) Pw:12(12) AC:6 Xp:8/1500 T:6120") {
    return "Ada the Fighter St:15 Dx:12 Co:16 In:7 Wi:9 Ch:8 Lawful\n" + second_line + '\n';
}

std::vector<Case> cases_for(const std::string& paste, const char* scenario, const Settings& given,
                            const char* id = "3.6.7") {
    return answer_cases({.scenario = &scenario_named(scenario),
                         .game = &game(id),
                         .given = given,
                         .hero = std::make_shared<const Hero>(pasted(paste, id))});
}

Answer answer_for(const std::string& paste, const char* scenario, const Settings& given = {},
                  const char* id = "3.6.7") {
    std::vector<Case> cases = cases_for(paste, scenario, given, id);
    REQUIRE(cases.size() == 1);
    return std::move(*cases.front().answer);
}

std::string supposed_for(const std::string& paste, const char* scenario, const Settings& given = {}) {
    return supposition_line(answer_for(paste, scenario, given).suppositions).english();
}

} // namespace

TEST_CASE("the attributes screen tells of lost points and nausea, which compete for a horn's cure") {
    const std::string screen = "Current Characteristics:\n Your strength is 17 (current; peak:18/01).\n"
                               " Your dexterity is 12 (current; peak:13, limit:20).\n"
                               "Current Status:\n You are terminally sick from food poisoning.\n You are nauseated.\n";
    const Settings horn{{"item", "blessed unicorn horn"}};
    CHECK(answer_for(screen, "apply-unicorn-horn", horn).events ==
          answer("apply-unicorn-horn", "3.6.7",
                 "item=blessed unicorn horn; conditions=food poisoned,nauseated; "
                 "lost-attributes=strength,strength,dexterity")
              .events);
    const Hero hero = pasted(screen);
    CHECK(restore_hero(knowledge(), saved_hero(hero), nullptr) == hero);
    // The later status line shows another Strength, and the same Dexterity.
    CHECK(pasted(screen + valkyrie()).own_attributes.size() == 1);
}

TEST_CASE("a list of what ails her may be empty") {
    CHECK(pasted("Current Status:\n You aren't hungry.\n You are unencumbered.\n").conditions ==
          std::vector<std::string>());
}

TEST_CASE("on Friday the 13th her Luck is negative unless more is known") {
    const std::string friday = valkyrie() + "Background:\n  Bad things can happen on Friday the 13th.\n";
    const Settings late{{"after", "start"}};
    CHECK(answer_for(friday, "pray", late).chance("accepted") == 0);
    CHECK(answer_for(friday + " There is a full moon in effect.\n", "pray", late).chance("accepted") == 1);
    CHECK(answer_for(friday + "Attributes:\n You are lucky.\n", "pray", late).chance("accepted") == 1);
}

TEST_CASE("what enlightenment said of prayer holds only for that turn and that much trouble") {
    const std::string unsafe = "Attributes:\n You are piously aligned.\n You can not safely pray.\n";
    CHECK(answer_for(valkyrie() + unsafe, "pray").chance("too-soon") == 1);
    CHECK_THROWS_WITH(answer_for(valkyrie() + unsafe, "pray", {{"hp", "3"}}), containing("when you last prayed"));
    CHECK_THROWS_WITH(answer_for(valkyrie() + unsafe + valkyrie("Dlvl:12 $:0 HP:70(78) AC:6 Xp:8 T:7000"), "pray"),
                      containing("when you last prayed"));
    const std::string safe = "Attributes:\n You are piously aligned.\n You can safely pray.\n";
    CHECK(answer_for(valkyrie() + safe, "pray", {{"hp", "3"}}).chance("trouble-fixed") == 1);
    CHECK_THROWS_WITH(
        answer_for(valkyrie("Dlvl:12 $:0 HP:3(78) AC:6 Xp:8 T:6120") + safe, "pray", {{"trouble", "none"}}),
        containing("when you last prayed"));
}

TEST_CASE("speed boots hide intrinsic speed from enlightenment") {
    const std::string list = "e - an uncursed +0 pair of speed boots (being worn)\n"
                             "Attributes:\n You are piously aligned.\n You are very fast.\n";
    const Settings corpse{{"monster", "quantum mechanic"}};
    CHECK(answer_for(valkyrie() + list, "eat-corpse", corpse).chance("lost-speed") > 0);
    CHECK_THAT(supposed_for(valkyrie("Dlvl:2 $:0 HP:70(78) AC:6 Xp:6 T:900") + list, "eat-corpse", corpse),
               containing("no intrinsic speed"));
}

TEST_CASE("an attribute too high for a human tells her race") {
    const std::string tough = "Ada the Fighter St:15 Dx:12 Co:20 In:7 Wi:9 Ch:8 Lawful\n";
    CHECK(answer_for(tough, "eat-corpse", {{"monster", "dwarf"}}).chance("cannibalism") > 0);
    CHECK(answer_for(valkyrie(), "eat-corpse", {{"monster", "dwarf"}}).chance("cannibalism") == 0);
}

TEST_CASE("a worn item is nothing that her status lines would show") {
    const std::string worn = "p - an uncursed oval amulet (being worn)\nq - an uncursed ruby ring (on left hand)\n";
    const auto is_refused = [](const Case& one) { return !one.answer; };
    CHECK(std::ranges::none_of(cases_for(worn + valkyrie(), "quaff-fountain", {}), is_refused));
    CHECK(std::ranges::any_of(cases_for(worn, "quaff-fountain", {}), is_refused));
}

TEST_CASE("a run of tries on a throne is answered for a hero with many unknown items") {
    const std::string pack = "p - an oval amulet (being worn)\nn - a ring of searching (on left hand)\n"
                             "x - a gray stone\n";
    CHECK(
        cases_for(pack + valkyrie("Dlvl:7 $:0 HP:31(78) AC:6 Xp:8 T:6120"), "sit-throne", {{"times", "until"}}).size() >
        1);
}

TEST_CASE("what she was not asked stands beside the verdict") {
    const std::string hero = "s - an uncursed sack\nt - an empty uncursed sack\nq - a wand of fire\n" + valkyrie();
    CHECK_THAT(supposed_for(hero, "bag-of-holding", {{"item", "s"}}), containing("inside it"));
    CHECK(supposed_for(hero, "bag-of-holding", {{"item", "t"}}).empty());
    CHECK_THAT(supposed_for(hero, "engrave", {{"item", "q"}}), containing("enough charges"));
    CHECK_THAT(supposed_for(hero, "sacrifice", {{"monster", "troll"}}), containing("timeout is over"));
    CHECK_THAT(supposed_for("a - the uncursed +0 Mjollnir\n" + hero, "sacrifice", {{"monster", "troll"}}),
               containing("was a gift"));
    CHECK_THAT(supposed_for(hero, "eat-corpse", {{"monster", "jackal"}}), containing("just died"));
    CHECK_THAT(supposed_for(hero, "cockatrice-hiss"), containing("moon"));
    CHECK_THAT(answer_for(hero, "engrave", {{"item", "+1 long sword"}}).headline.english(), containing("8 turns"));
}

TEST_CASE("a scroll that she has never seen cannot be read blind") {
    const std::string hero = "y - a scroll\n" + valkyrie("Dlvl:12 $:0 HP:70(78) AC:6 Xp:8 T:6120 Blind");
    CHECK_THROWS_WITH(cases_for(hero, "read-scroll", {{"item", "y"}}), containing("have not seen"));
}

TEST_CASE("her armor class tells how much protection she has bought") {
    const auto gains = [](const char* armor_class) {
        const std::string hero = "c - an uncursed +3 small shield (being worn)\n" +
                                 valkyrie("Dlvl:7 $:3200 HP:70(78) Xp:8 AC:" + std::string(armor_class));
        return answer_for(hero, "donate", {{"offer", "3200"}}).chance("protection");
    };
    CHECK(gains("6") == 1);
    CHECK(gains("-4") == fraction(1, 10));
}

TEST_CASE("in Minetown the Watch guards the fountains") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const std::string in_mines = valkyrie() + "Background:\n You are in the Gnomish Mines, on level 7.\n";
    const Answer dip = answer_for(in_mines, "dip-fountain", {{"item", "long sword"}}, id.c_str());
    CHECK(dip.chance("watch-angered") == dip.chance("excalibur"));
    CHECK(dip.chance("dried-up") == dip.chance("excalibur"));
    CHECK(chance("quaff-fountain", id, "town=yes", "warned") == "1/3");
    CHECK(chance("quaff-fountain", id, "town=yes; times=until", "dried-up") == "0");
    CHECK(chance("quaff-fountain", id, "town=warned", "watch-angered") == "1");
}

TEST_CASE("worn things may be dipped to lift a curse") {
    const std::string hero = "g - an uncursed +0 pair of leather gloves (being worn)\n"
                             "n - a cursed ring of hunger (on left hand)\n"
                             "h - a cursed +0 elven leather helm (being worn)\n";
    CHECK(answer_for(hero, "dip-fountain", {{"item", "h"}}).chance("uncursed") == fraction(2, 15));
    CHECK_THROWS_WITH(answer_for(hero, "dip-fountain", {{"item", "n"}}), containing("under your"));
    CHECK(chance("dip-fountain", "5.0.0", "item=cursed ring of hunger", "uncursed") == "2/15");
    // An amulet is of iron, and half of the times that it rusts the fountain does no more.
    CHECK(chance("dip-fountain", "3.4.3", "item=cursed amulet of ESP", "uncursed") == "1/10");
}

TEST_CASE("her place counts where the status line shows only a part of it") {
    const std::string in_quest = valkyrie("Home 3 $:0 HP:70(78) AC:6 Xp:14 T:26120");
    CHECK(answer_for(in_quest, "quaff-potion", {{"item", "cursed potion of gain level"}}).chance("rose") == 1);
    CHECK(answer_for(in_quest, "quaff-fountain").chance("wish") == fraction(5, 3000));
    const std::string deep = valkyrie("Dlvl:40 $:0 HP:70(78) AC:6 Xp:14 T:36120 Conf");
    CHECK_THAT(answer_for(deep, "engrave").headline.english(), containing("Gehennom"));
    CHECK(answer_for(deep, "engrave", {}, "3.4.3").headline.empty());
    CHECK_THAT(answer_for(deep, "cast-spell", {{"spell", "light"}}).headline.english(), containing("confused"));
}

TEST_CASE("rules heed what they once took for granted") {
    CHECK(chance("quaff-fountain", "3.6.7", "magic=yes; intrinsics=sustain ability", "attribute-gained") == "0");
    CHECK(answer_for("Fort Ludios $:0 HP:70(78) AC:6 Xp:8 T:6120\n", "sit-throne").chance("teleported") == 0);
    CHECK_THROWS_WITH(answer_for("Astral Plane $:0 HP:70(78) AC:6 Xp:8 T:6120\n", "convert-altar"),
                      containing("high altar"));
    CHECK_THROWS_WITH(answer("sacrifice", "3.6.7", "monster=troll; altar=unaligned; depth=48"),
                      containing("high altar"));
    CHECK(chance("eat-corpse", "3.4.3", "monster=lizard; stunned=yes", "steadied") == "1");
    CHECK(cases_for("t - an uncursed lamp\n", "rub-lamp", {{"item", "t"}}).front().answer->chance("djinni") == 0);
    CHECK(chance("pray", "5.0.0", "after=start; turns=200; conditions=tethered", "accepted") == "1");
    CHECK(chance("tame-dog", "3.6.7", "stunned=yes", "tamed") == "1/8");
    CHECK(chance("eat-corpse", "3.6.7", "monster=fox; conditions=lycanthropy", "cannibalism") != "0");
    CHECK(chance("eat-corpse", "3.6.7", "monster=fox; form=werewolf", "cannibalism") == "0");
    CHECK(chance("eat-corpse", "3.4.3", "monster=fox; conditions=lycanthropy", "cannibalism") == "0");
    const std::string choked = "after=start; turns=150; wearing=amulet of strangulation; form=";
    CHECK(chance("pray", "3.6.7", choked + "vampire", "trouble-fixed") != "0");
    CHECK(chance("pray", "3.6.7", choked + "stone golem", "trouble-fixed") == "0");
    CHECK(chance("pray", "3.4.3", choked + "stone golem", "trouble-fixed") == "1");
}

TEST_CASE("the Plane that her screens name has its own ceiling, floor and monsters") {
    const auto on = [](const std::string& place) { return valkyrie(place + " $:0 HP:8(78) AC:6 Xp:18 T:61200"); };
    const Settings earth{{"item", "scroll of earth"}};
    CHECK(answer_for(on("Air"), "read-scroll", earth).chance("hurt") == 0);
    CHECK(answer_for(on("Earth"), "read-scroll", earth).chance("died") == fraction(13, 20));
    CHECK_THAT(supposed_for(on("End Game"), "read-scroll", earth), containing("Plane of Earth"));
    const Settings lift{{"item", "cursed potion of levitation"}};
    CHECK(answer_for(on("Air"), "quaff-potion", lift).chance("died") == 0);
    CHECK(answer_for(on("Fire"), "quaff-potion", lift).chance("died") == fraction(3, 10));
    CHECK(answer_for(on("Fire"), "quaff-potion", lift, "5.0.0").chance("died") == 0);
    const Settings map{{"item", "scroll of magic mapping"}};
    CHECK(answer_for(on("Astral Plane"), "read-scroll", map).chance("confused") == 1);
    CHECK_THROWS_WITH(answer_for(on("Water"), "engrave"), containing("no floor"));
    CHECK(answer_for(on("Fire"), "random-monster").values ==
          answer("random-monster", "3.6.7", "place=fire; xl=18").values);
    CHECK(pasted("Background:\n You are in the endgame, on the Elemental Plane of Fire.\n").plane == "fire");
    CHECK(pasted(on("Air") + valkyrie()).plane.empty());
}

TEST_CASE("what few heroes have survives saving") {
    Hero hero = pasted("Ada the Xorn St:18/** Dx:12 Co:16 In:7 Wi:9 Ch:8 Lawful\nEarth $:0 HP:30(30) AC:-2 HD:8\n");
    const Settings rare{{"own-hp", "41"},
                        {"own-max-hp", "60"},
                        {"own-attributes", "strength 15..18/02, wisdom 9"},
                        {"friday-13th", "yes"}};
    for (const auto& [key, value] : rare) {
        hero_field(key).set(hero, game("3.6.7"), value);
    }
    const Hero opened = restore_hero(knowledge(), saved_hero(hero), nullptr);
    CHECK(opened == hero);
    CHECK(opened.plane == "earth");
    for (const auto& [key, value] : rare) {
        CHECK(hero_field(key).text(opened) == value);
    }
}

TEST_CASE("a poor rider reaches no fountain in the games that ask for reach") {
    const std::string rider = valkyrie("Dlvl:5 $:0 HP:70(78) AC:6 Xp:8 T:6120 Ride");
    const Settings sword{{"item", "long sword"}};
    CHECK(answer_for(rider, "quaff-fountain", {}, "3.4.3").chance("wish") > 0);
    CHECK_THROWS_WITH(answer_for(rider, "quaff-fountain"), containing("#enhance"));
    CHECK_THROWS_WITH(answer_for(rider, "quaff-sink", {}, "5.0.0"), containing("reach the floor"));
    CHECK_NOTHROW(answer_for(rider, "dip-fountain", sword));
    CHECK_THROWS_WITH(answer_for(rider, "dip-fountain", sword, "5.0.0"), containing("reach the floor"));
    CHECK_NOTHROW(answer_for(rider, "quaff-fountain", {{"role", "knight"}}));
    CHECK_THROWS_WITH(answer("sit-throne", "3.6.7", "conditions=held"), containing("holds you"));
    CHECK_THROWS_WITH(answer("quaff-sink", "5.0.0", "conditions=held"), containing("hug"));
}

TEST_CASE("a sink's potion of levitation drops her onto the sink") {
    // Constitution 16 makes the fall 9 to 16, and 42 in 908 of its potions are levitation.
    const std::string hurt = valkyrie("Dlvl:9 $:0 HP:14(78) AC:6 Xp:8 T:6120");
    CHECK(answer_for(hurt, "quaff-sink").chance("died") == fraction(1, 20) * fraction(42, 908) * fraction(3, 8));
    CHECK(answer_for(hurt, "quaff-sink", {{"intrinsics", "flying"}}).chance("died") == 0);
    CHECK(answer_for(hurt, "quaff-sink", {{"intrinsics", "flying"}}, "3.4.3").chance("died") > 0);
}

TEST_CASE("a wand that does not show its charges is answered for, empty and not") {
    const std::string pack = valkyrie() + "w - an uncursed wand of fire\nx - a cursed wand of cold\n";
    const std::vector<Case> cases = cases_for(pack, "zap-wand", {{"item", "w"}});
    REQUIRE(cases.size() == 2);
    CHECK(cases[0].answer->chance("zapped") == 1);
    CHECK(cases[1].answer->chance("zapped") == fraction(1, 121));
    CHECK(answer_for(pack, "zap-wand", {{"item", "x"}, {"charges", "some"}}).values ==
          answer_for(pack, "zap-wand", {{"item", "cursed wand of cold (0:8)"}}).values);
    CHECK(answer_for(pack, "engrave-wand", {{"item", "w"}}).chance("identified") == 1);
    CHECK_THAT(supposed_for(pack, "engrave-wand", {{"item", "w"}}), containing("a charge left"));
}

TEST_CASE("a found item is any kind that it may be, and what its line shows") {
    const auto cursed = [](const std::string& line) {
        return answer_for(line + '\n', "found-item", {{"item", "a"}}).value("curse-status");
    };
    // Of every 38 gray stones, 10 are loadstones.
    CHECK(cursed("a - a gray stone").at("cursed") == fraction(10, 38));
    CHECK(cursed("a - an uncursed long sword").size() == 1);
    const Answer sword = answer_for("a - a blessed long sword\n", "found-item", {{"item", "a"}});
    // Blessed is 1/22 of the well made and 9/220 of the plain.
    CHECK(sword.value("enchantment").at(0L) == fraction(9, 19));
    CHECK(sword.chance("artifact") == 0);
}

TEST_CASE("the mysterious force goes by where she carries the Amulet") {
    const auto on_level = [](int depth) {
        return valkyrie("Dlvl:" + std::to_string(depth) + " $:0 HP:70(78) AC:6 Xp:18 T:61200") +
               "A - the uncursed Amulet of Yendor\n";
    };
    CHECK(answer_for(on_level(14), "mysterious-force").chance("force") == 0);
    CHECK(answer_for(on_level(41), "mysterious-force").chance("force") == fraction(1, 4));
    CHECK(cases_for(on_level(42), "mysterious-force", {}).size() == 2);
    CHECK(answer_for(on_level(50), "mysterious-force").chance("force") == 0);
    CHECK(answer_for(valkyrie(), "mysterious-force").chance("force") == fraction(1, 4));
    CHECK_THAT(supposed_for(on_level(41), "random-monster"), containing("Gehennom") && containing("Sanctum"));
}

TEST_CASE("the less asked rules heed her too") {
    // Two searches and, unless her speed gave her a second move, two turns.
    const Fraction miss = fraction(6, 7);
    const auto finds = [](const std::string& intrinsics) {
        return answer("search", "3.6.7", "times=2; intrinsics=" + intrinsics).chance("found");
    };
    CHECK(finds("automatic searching") == 1 - miss * miss * miss * miss);
    CHECK(finds("automatic searching,speed") == 1 - miss * miss * miss * (fraction(1, 3) + fraction(2, 3) * miss));
    CHECK(chance("open-door", "3.6.7", "stunned=yes", "opened") == "3/40");
    CHECK_THROWS_WITH(answer("kick-sink", "3.6.7", "confused=yes"), containing("kick a wall"));

    const std::string thief = "Bo the Evoker St:17 Dx:12 Co:16 In:7 Wi:9 Ch:8 Chaotic\n"
                              "Dlvl:24 $:0 HP:40(178) AC:6 Xp:18 T:61200\nK - the blessed Master Key of Thievery\n";
    CHECK(answer_for(thief, "unlock", {{"item", "K"}}).chance("died") == fraction(1, 10000));
    CHECK(answer_for(thief, "unlock", {{"item", "K"}, {"role", "rogue"}}).chance("blasted") == 0);

    const std::string books = valkyrie() + "b - a blessed spellbook of light\nDiscoveries\n\nSpellbooks\n"
                                           "  spellbook of light (dull)\n";
    CHECK(answer_for(books, "read-spellbook", {{"item", "b"}}).chance("fell-asleep") == fraction(16, 25));
    CHECK_THROWS_WITH(answer_for("s - an uncursed sack containing 2 items\n", "shop-price", {{"item", "s"}}),
                      containing("what it holds"));

    const std::string rings = "r - an uncursed jade ring\n";
    CHECK_THROWS_WITH(answer_for(rings, "eat-jewelry", {{"item", "r"}, {"form", "xorn"}}), containing("made of"));
    const std::string taming = "item=scroll of taming; monster=succubus";
    CHECK(chance("tame-dog", "3.6.7", taming, "tamed") == "0");
    CHECK(chance("tame-dog", "3.6.7", taming + "; form=marilith", "tamed") != "0");
    CHECK(answer_for(valkyrie() + "Background:\n You are in Sokoban, on level 5.\n", "read-scroll",
                     {{"item", "blessed scroll of earth"}})
              .chance("lost-luck") == 1);
    CHECK_THROWS_WITH(answer("quaff-potion", "3.6.7", "item=cursed potion of booze; conditions=stoning"),
                      containing("cure that first"));
    CHECK_THAT(supposed_for(valkyrie(), "mount-steed"), containing("tameness is 10"));
    CHECK_THAT(answer_for(valkyrie(), "shop-price", {{"item", "scroll of identify"}}).headline.english(),
               containing("it costs 27 gold: 75%"));
    CHECK_THAT(supposed_for(valkyrie(), "lycanthropy"), containing("daytime"));
    CHECK_THAT(answer_for(valkyrie(), "donate", {{"offer", "400"}, {"gold", "400"}}).headline.english(),
               containing("3200 to 4799"));
}

TEST_CASE("the overview tells where the special levels lie") {
    const std::string overview = "The Dungeons of Doom: levels 1 to 27\n   Level 3:\n      A fountain.\n"
                                 "      Stairs down to The Gnomish Mines.\n   Level 7: \"Delphi\"\n"
                                 "      Oracle of Delphi.\n   Level 13:\n      Sealed portal to The Quest.\n"
                                 "   Level 16:\n      A primitive area.\n   Level 27:\n      The castle.\n"
                                 "Gehennom: levels 28 to 49\n   Level 28:\n      Valley of the Dead.\n"
                                 "   Level 49:\n      Moloch's Sanctum.\n";
    const auto on_level = [&](int depth) {
        return overview + valkyrie("Dlvl:" + std::to_string(depth) + " $:0 HP:70(78) AC:6 Xp:18 T:61200") +
               "A - the uncursed Amulet of Yendor\n";
    };
    CHECK(pasted(overview).unread.empty());
    CHECK(noted_landmarks(pasted(overview)) ==
          "mines 3, oracle 7, rogue 16, quest 13, castle 27, valley 28, sanctum 49");
    CHECK(answer_for(overview, "find-level", {{"level", "sokoban"}}).value("depth").at(8L) == 1);
    CHECK(answer_for(on_level(46), "mysterious-force").chance("force") == 0);
    CHECK(answer_for(on_level(45), "mysterious-force").chance("force") == fraction(1, 4));
    CHECK(answer_for(on_level(28), "mysterious-force").chance("force") == 0);
    CHECK(answer_for(on_level(16), "read-scroll", {{"item", "scroll of earth"}}).chance("hurt") == 0);
    CHECK(answer_for(on_level(17), "read-scroll", {{"item", "scroll of earth"}}).chance("hurt") == 1);
    CHECK(answer_for(on_level(28), "read-scroll", {{"item", "scroll of magic mapping"}}).chance("confused") == 1);
    CHECK(answer_for(on_level(16), "random-item").values ==
          answer("random-item", "3.6.7", "place=rogue; depth=16").values);
    CHECK_FALSE(pasted("Fort Ludios:\n   Level 1: <- You are here.\n      Fort Ludios.\n").depth);
}

} // namespace farlook::test
