#include "model/mechanics/harm/defences.h"
#include "model/mechanics/harm/item_destruction.h"
#include "model/mechanics/harm/level_drain.h"
#include "model/mechanics/harm/poison.h"
#include "model/mechanics/harm/wear.h"
#include "tests/model/mechanics/odds.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {
namespace {

bool dies_of_poison(Dice& dice, const Character& her) {
    Health health(her);
    poison(dice, her, health, {.rarity = 8});
    return health.fate.over();
}

bool armor_rusts(Dice& dice, const Character& her) {
    Wear wear;
    erode_armor(dice, her, wear, Erosion::Rust);
    return wear.eroded();
}

bool potion_boils(Dice& dice, const Character& her) {
    Fate fate(her);
    return ItemDestruction(her, Losses::Detail::Classes)(dice, fate, Exposure::outright(DamageKind::Fire, 5))
        .has(ItemClass::Potion);
}

} // namespace

TEST_CASE("a deadly dose of poison kills outright, but in 5.0.0 takes 10 to 30 hit points") {
    CHECK(step_odds("3.6.7", "hp=200", dies_of_poison) == "1/8");
    CHECK(step_odds("3.6.7", "intrinsics=poison resistance", dies_of_poison) == "0");
    CHECK(step_odds("5.0.0", "hp=31", dies_of_poison) == "0");
    CHECK(step_odds("5.0.0", "hp=30", dies_of_poison) == "1/10368");
}

TEST_CASE("attributes stay within their limits, and sustain ability holds them") {
    const auto change = [](const std::string& given, int by) {
        const Character her = character("3.6.7", given);
        Health health(her);
        change_attribute(her, health, Attribute::Dexterity, by);
        return health.change(Attribute::Dexterity);
    };
    CHECK(change("dexterity=5", -4) == -2);
    CHECK(change("dexterity=17", 3) == 1);
    CHECK(change("wearing=ring of sustain ability", -1) == 0);
}

TEST_CASE("a drained level kills only at level 1") {
    const auto dies = [](Dice& dice, const Character& her) {
        Health health(her);
        drain_level(dice, her, health);
        return health.fate.over();
    };
    CHECK(step_odds("3.4.3", "xl=1", dies) == "1");
    CHECK(step_odds("3.4.3", "xl=2; hp=1", dies) == "0");
    CHECK(step_odds("5.0.0", "xl=1; wearing=black dragon scales", dies) == "0");
}

TEST_CASE("rust passes over what it cannot harm, and after 3.4.3 over what a blessing saved") {
    CHECK(step_odds("3.6.7", "wearing=orcish helm, leather gloves", armor_rusts) == "1/2");
    CHECK(step_odds("3.6.7", "wearing=greased orcish helm", armor_rusts) == "0");
    CHECK(step_odds("3.4.3", "wearing=blessed orcish helm", armor_rusts) == "3/8");
    CHECK(step_odds("3.6.7", "wearing=blessed orcish helm", armor_rusts) == "3/7");
}

TEST_CASE("fire strikes every stack, but in 5.0.0 only some, and gear shields them") {
    CHECK(step_odds("3.6.7", "carrying=2 potions of healing, scroll of light", potion_boils) == "5/9");
    // The second stack always takes the only place in the list, and the third takes it half the time.
    CHECK(step_odds("5.0.0", "carrying=potion of healing, scroll of light", potion_boils) == "0");
    CHECK(step_odds("5.0.0", "carrying=scroll of light, potion of healing, scroll of identify", potion_boils) == "1/6");
    CHECK(step_odds("5.0.0", "hp=3; carrying=scroll of light, potion of healing, scroll of identify", potion_boils) ==
          "1/6");
    CHECK(step_odds("5.0.0", "wearing=ring of fire resistance; carrying=potion of healing", potion_boils) == "1/300");
}

TEST_CASE("protection adds to magic cancellation after 3.4.3") {
    CHECK(magic_cancellation(character("3.4.3", "wearing=ring of protection")) == 0);
    CHECK(magic_cancellation(character("3.6.7", "wearing=ring of protection, robe")) == 3);
    CHECK(magic_cancellation(character("5.0.0", "wearing=amulet of guarding")) == 2);
}

TEST_CASE("a golem that is stoned becomes a stone golem") {
    CHECK(stoning_of(character("3.6.7", "form=flesh golem")) == Stoning::BecomesStoneGolem);
    CHECK(stoning_of(character("3.6.7", "form=stone golem")) == Stoning::Resisted);
}

TEST_CASE("a point of magic cancellation stops three tenths, but in 3.4.3 nearly a third") {
    const auto stops = [](int points) {
        return [points](Dice& dice, const Character& her) { return negates(dice, her.game(), points); };
    };
    CHECK(step_odds("3.4.3", "", stops(0)) == "0");
    CHECK(step_odds("3.4.3", "", stops(1)) == "49/150");
    CHECK(step_odds("3.4.3", "", stops(3)) == "49/50");
    CHECK(step_odds("3.6.7", "", stops(1)) == "3/10");
    CHECK(step_odds("5.0.0", "", stops(3)) == "9/10");
}

TEST_CASE("a monster's resistance grows with its level, and shrinks with that of the attack") {
    const auto resists = [](int level, ItemClass item_class) {
        return [=](Dice& dice, const Character& her) {
            return monster_resists(dice, her, her.game().monster("gray dragon"), level, item_class);
        };
    };
    CHECK(step_odds("3.6.7", "", resists(15, ItemClass::Wand)) == "20/97");
    CHECK(step_odds("3.6.7", "", resists(15, ItemClass::Scroll)) == "10/47");
    CHECK(step_odds("3.6.7", "xl=30", resists(15, ItemClass::Spellbook)) == "4/23");
    CHECK(step_odds("3.6.7", "", resists(0, ItemClass::Wand)) == "20/111");
    CHECK(step_odds("3.6.7", "", resists(60, ItemClass::Wand)) == "10/31");
}

TEST_CASE("a point of Strength below 3 costs 6 hit points, but in 5.0.0 3 to 6") {
    const auto dies = [](Dice& dice, const Character& her) {
        Health health(her);
        lose_strength(dice, her, health, 2);
        return health.fate.over();
    };
    CHECK(step_odds("3.6.7", "strength=5; hp=1", dies) == "0");
    CHECK(step_odds("3.6.7", "strength=3; hp=13", dies) == "0");
    CHECK(step_odds("3.6.7", "strength=3; hp=12", dies) == "1");
    CHECK(step_odds("3.6.7", "strength=4; hp=6; wearing=ring of sustain ability", dies) == "1");
    CHECK(step_odds("5.0.0", "strength=4; hp=5", dies) == "1/2");
}

TEST_CASE("decay strikes one to four times, and only the fourth destroys a sound piece") {
    const auto destroys = [](Dice& dice, const Character& her) {
        Wear wear;
        decay_armor(dice, her, wear);
        return !wear.destroyed.empty();
    };
    CHECK(step_odds("5.0.0", "wearing=orcish helm", destroys) == "1/4");
    CHECK(step_odds("5.0.0", "wearing=greased orcish helm", destroys) == "1/4");
    CHECK(step_odds("5.0.0", "wearing=thoroughly rusty orcish helm", destroys) == "1");
    CHECK(step_odds("5.0.0", "wearing=rustproof orcish helm", destroys) == "0");
    CHECK(step_odds("5.0.0", "wearing=orcish helm, leather gloves", destroys) == "1/32");
}

} // namespace farlook::test
