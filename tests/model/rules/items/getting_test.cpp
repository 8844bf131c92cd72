#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {

TEST_CASE("a dragon's scales come with its corpse") {
    for (const char* id : {"3.4.3", "3.6.7", "5.0.0"}) {
        const auto scales = [&](const std::string& given) {
            return chance("kill-dragon", id, given, "scales-dropped");
        };
        CHECK(scales("monster=red dragon") == "1/3");
        CHECK(scales("monster=red dragon; revived=yes; terrain=pool") == "1/20");
        CHECK(scales("monster=baby red dragon") == "0");
        CHECK(scales("monster=red dragon; terrain=lava") == "0");
        CHECK(scales("monster=red dragon; place=rogue; cause=monster") == "0");
        CHECK_THROWS_AS(scales("monster=yellow dragon; cause=stoning"), BadInput);
        CHECK_THROWS_AS(scales("monster=silver dragon; cause=disintegration"), BadInput);
        CHECK_THROWS_AS(scales("monster=Ixoth"), BadInput);
    }
}

TEST_CASE("polymorphing in armor") {
    const std::string mail = "item=+2 red dragon scale mail";
    CHECK(chance("polymorph-in-armor", "3.4.3", mail, "reverted-to-scales") == "0");
    CHECK(chance("polymorph-in-armor", "3.6.7", mail, "reverted-to-scales") == "1");
    CHECK(values("polymorph-in-armor", "3.6.7", mail + "; wearing=robe", "other-armor") == "destroyed: 1");
    CHECK(values("polymorph-in-armor", "5.0.0", mail + "; wearing=robe", "other-armor") == "dropped: 1");
    CHECK(values("polymorph-in-armor", "5.0.0", mail + "; wearing=mummy wrapping", "other-armor") == "destroyed: 1");
    CHECK(values("polymorph-in-armor", "5.0.0", mail + "; then=marilith", "armor") == "destroyed: 4/5, worn: 1/5");
    CHECK(values("polymorph-in-armor", "5.0.0", mail + "; then=gnome", "armor") == "dropped: 4/5, worn: 1/5");
    CHECK(values("polymorph-in-armor", "5.0.0", mail + "; wearing=+3 ring of protection", "armor-class") == "-4: 1");
    CHECK(chance("polymorph-in-armor", "3.6.7", "item=gray dragon scales; source=trap", "became-dragon") == "0");
    CHECK(chance("polymorph-in-armor", "3.6.7", "item=plate mail; constitution=18", "system-shock") == "1/20");
    CHECK(chance("polymorph-in-armor", "3.6.7", "item=plate mail; constitution=3", "system-shock") == "4/5");
    CHECK_THROWS_AS(answer("polymorph-in-armor", "3.6.7", "item=plate mail; then=expires"), BadInput);
    CHECK_THROWS_AS(answer("polymorph-in-armor", "3.6.7", mail + "; wearing=ring of polymorph control"), BadInput);
    CHECK(chance("polymorph-in-armor", "5.0.0", mail + "; source=trap; wearing=iron shoes", "became-dragon") == "0");
    CHECK(chance("polymorph-in-armor", "3.6.7", mail + "; source=trap; wielding=Magicbane", "became-dragon") == "0");
    CHECK(chance("polymorph-in-armor", "3.6.7", "item=plate mail; troubles=lycanthropy", "system-shock") == "0");
    CHECK(chance("polymorph-in-armor", "3.6.7", "item=plate mail; constitution=9; hp=16", "died") == "1/4");
}

TEST_CASE("reverse genocide stops at extinction") {
    CHECK(values("reverse-genocide", "3.6.7", "monster=red dragon; born=115", "count") == "4: 1/3, 5: 2/3");
    CHECK(chance("reverse-genocide", "3.6.7", "monster=red dragon; born=113", "went-extinct") == "0");
    CHECK(chance("reverse-genocide", "3.6.7", "monster=red dragon; born=114", "went-extinct") == "1/3");
    CHECK(values("reverse-genocide", "5.0.0", "monster=red dragon; born=120", "count") == "0: 1");
}

TEST_CASE("a wish's enchantment may be rescued by the object's own") {
    // 3/5, and of the rest those made +3 or better: 1/11 of weapons or 101/1100 of armor, times 1/9.
    CHECK(values("wish", "3.6.7", "text=+3 long sword", "enchantment") == "0: 196/495, 3: 299/495");
    CHECK(values("wish", "3.6.7", "text=+3 robe; luck=-1", "enchantment") == "-3: 14951/24750, 0: 9799/24750");
    CHECK(values("wish", "3.6.7", "text=+3 pick-axe", "enchantment") == "0: 2/5, 3: 3/5");
    CHECK(values("wish", "3.6.7", "text=+6 robe", "enchantment") == "0: 1");
    CHECK(values("wish", "3.6.7", "text=+2 scroll of fire", "enchantment") == "0: 1");
}

TEST_CASE("a wish's count and treatments") {
    CHECK(values("wish", "5.0.0", "text=5 potions of speed", "quantity") == "1: 5/6, 5: 1/6");
    CHECK(values("wish", "5.0.0", "text=scrolls of fire", "quantity") == "1: 1/3, 2: 2/3");
    CHECK(values("wish", "5.0.0", "text=20 darts", "quantity") == "20: 1");
    CHECK(values("wish", "5.0.0", "text=2 potions of holy water; luck=-1", "curse-status") == "cursed: 1");
    CHECK(chance("wish", "3.4.3", "text=fixed scroll of fire", "erodeproof") == "1");
    CHECK(chance("wish", "3.6.7", "text=fixed scroll of fire", "erodeproof") == "0");
    CHECK(chance("wish", "3.6.7", "text=fixed worm tooth", "erodeproof") == "1");
    CHECK(chance("wish", "3.6.7", "text=fixed red dragon scales", "erodeproof") == "0");
    CHECK(chance("wish", "5.0.0", "text=mace", "erodeproof") == "1/100");
    CHECK(chance("wish", "5.0.0", "text=mace", "greased") == "1/1000");
}

TEST_CASE("a wish takes any object") {
    CHECK(chance("wish", "3.6.7", "text=2 blessed scrolls of charging", "as-asked") == "2/3");
    CHECK(chance("wish", "3.6.7", "text=amulet of life saving", "cursed") == "1/20");
    CHECK(values("wish", "3.6.7", "text=wand of death (0:5)", "charges") == "4: 1/5, 5: 4/5");
    CHECK(values("wish", "3.4.3", "text=wand of wishing", "charges") == "-1: 9/10, 0: 1/10");
    CHECK(values("wish", "5.0.0", "text=magic lamp", "item") == "oil lamp: 1");
    CHECK(values("wish", "5.0.0", "text=7 wax candles", "quantity") == "7: 1");
    CHECK(values("wish", "5.0.0", "text=9000 gold pieces", "quantity") == "5000: 1");
    CHECK(chance("wish", "5.0.0", "text=figurine of a nurse", "substituted") == "1");
    CHECK(chance("wish", "5.0.0", "text=blessed Excalibur; artifacts=3", "wasted") == "1/2");
}

TEST_CASE("the artifacts in her pack exist") {
    const std::string pack = "; carrying=Sting, Excalibur, Mjollnir";
    CHECK(chance("wish-artifact", "3.6.7", "artifact=Grayswandir" + pack, "granted") == "1/2");
    CHECK(chance("wish-artifact", "3.6.7", "artifact=Excalibur" + pack, "plain-item") == "1");
}

TEST_CASE("she writes with her own marker, if she can hold it") {
    CHECK(values("write-scroll", "5.0.0", "name=genocide; carrying=magic marker (0:3)", "charges-used") == "0: 1");
    CHECK_THROWS_AS(answer("write-scroll", "5.0.0", "name=genocide; carrying=magic marker"), BadInput);
    CHECK_THROWS_AS(answer("write-scroll", "5.0.0", "name=genocide; form=jackal"), BadInput);
}

TEST_CASE("looting a throne") {
    CHECK(chance("loot-throne", "3.4.3", "depth=14", "dragon-summoned") == "0");
    CHECK(chance("loot-throne", "3.4.3", "depth=15", "dragon-summoned") == "1/450");
    CHECK(chance("loot-throne", "3.6.7", "depth=15", "monster-summoned") == "5/9");
    CHECK(chance("loot-throne", "5.0.0", "depth=15", "throne-exhausted") == "1/18");
    CHECK(chance("loot-throne", "5.0.0", "chest=yes; times=20", "monster-summoned") == "0");
    CHECK(chance("loot-throne", "5.0.0", "depth=15; times=until", "dragon-summoned") == "10/459");
    CHECK_THROWS_AS(answer("loot-throne", "3.4.3", "depth=14; times=until"), BadInput);
}

TEST_CASE("writing a scroll") {
    CHECK(values("write-scroll", "3.6.7", "name=genocide; charges=14", "charges-used") == "0: 1");
    CHECK(chance("write-scroll", "3.6.7", "name=genocide; known=yes; charges=15", "written") == "1/15");
    CHECK(chance("write-scroll", "3.6.7", "name=genocide; known=yes; charges=29", "written") == "1");
    CHECK(chance("write-scroll", "3.4.3", "name=fire; role=wizard; blind=yes", "written") == "1/3");
    CHECK(chance("write-scroll", "5.0.0", "name=fire; role=wizard; blind=yes", "written") == "1/15");
    CHECK(chance("write-scroll", "5.0.0", "name=fire", "written") == "1/15");
    for (const ItemKind& kind : game("5.0.0").items()) {
        if (kind.item_class == ItemClass::Scroll && kind.is_shuffled()) {
            CHECK(chance("write-scroll", "5.0.0", "known=yes; name=" + kind.bare_name, "written") == "1");
        }
    }
}

TEST_CASE("a plural that the games may not read is refused") {
    for (const char* plural : {"text=2 aklyses", "text=3 topazes", "text=2 leashes"}) {
        CHECK_THROWS_WITH(answer("wish", "3.4.3", plural), Catch::Contains("may not read that plural"));
    }
    CHECK_NOTHROW(answer("wish", "3.4.3", "text=2 aklys"));
    CHECK_NOTHROW(answer("wish", "3.4.3", "text=2 large boxes"));
    CHECK_THROWS_WITH(answer("wish", "3.4.3", "text=2 looking glasses"), Catch::Contains("may not read that plural"));
    CHECK_NOTHROW(answer("wish", "3.6.7", "text=2 looking glasses"));
    CHECK_THROWS_WITH(answer("wish", "3.6.7", "text=2 leashes"), Catch::Contains("may not read that plural"));
    CHECK_NOTHROW(answer("wish", "5.0.0", "text=2 leashes"));
    CHECK_THROWS_WITH(answer("wish", "5.0.0", "text=3 topazes"), Catch::Contains("may not read that plural"));
}

} // namespace farlook::test
