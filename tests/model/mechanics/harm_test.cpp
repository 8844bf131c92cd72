#include "model/mechanics/harm/defences.h"
#include "model/mechanics/harm/item_destruction.h"
#include "model/mechanics/harm/level_drain.h"
#include "model/mechanics/harm/poison.h"
#include "model/mechanics/harm/wear.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {
namespace {

std::string harm_odds(const std::string& game, const std::string& given,
                      const std::function<bool(Dice&, const Character&)>& step) {
    const Character her = character(game, given);
    Budget budget;
    Dice dice(budget, false);
    return dice.explore([&] { return step(dice, her); })[true].get_str();
}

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
    CHECK(harm_odds("3.6.7", "hp=200", dies_of_poison) == "1/8");
    CHECK(harm_odds("3.6.7", "intrinsics=poison resistance", dies_of_poison) == "0");
    CHECK(harm_odds("5.0.0", "hp=31", dies_of_poison) == "0");
    CHECK(harm_odds("5.0.0", "hp=30", dies_of_poison) == "1/10368");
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
    CHECK(harm_odds("3.4.3", "xl=1", dies) == "1");
    CHECK(harm_odds("3.4.3", "xl=2; hp=1", dies) == "0");
    CHECK(harm_odds("5.0.0", "xl=1; wearing=black dragon scales", dies) == "0");
}

TEST_CASE("rust passes over what it cannot harm, and after 3.4.3 over what a blessing saved") {
    CHECK(harm_odds("3.6.7", "wearing=orcish helm, leather gloves", armor_rusts) == "1/2");
    CHECK(harm_odds("3.6.7", "wearing=greased orcish helm", armor_rusts) == "0");
    CHECK(harm_odds("3.4.3", "wearing=blessed orcish helm", armor_rusts) == "3/8");
    CHECK(harm_odds("3.6.7", "wearing=blessed orcish helm", armor_rusts) == "3/7");
}

TEST_CASE("fire strikes every stack, but in 5.0.0 only some, and gear shields them") {
    CHECK(harm_odds("3.6.7", "carrying=2 potions of healing, scroll of light", potion_boils) == "5/9");
    // The second stack always takes the only place in the list, and the third takes it half the time.
    CHECK(harm_odds("5.0.0", "carrying=potion of healing, scroll of light", potion_boils) == "0");
    CHECK(harm_odds("5.0.0", "carrying=scroll of light, potion of healing, scroll of identify", potion_boils) == "1/6");
    CHECK(harm_odds("5.0.0", "hp=3; carrying=scroll of light, potion of healing, scroll of identify", potion_boils) ==
          "1/6");
    CHECK(harm_odds("5.0.0", "wearing=ring of fire resistance; carrying=potion of healing", potion_boils) == "1/300");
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

} // namespace farlook::test
