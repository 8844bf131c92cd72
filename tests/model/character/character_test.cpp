#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {
namespace {

const char* const barbarian = "a - an uncursed luckstone\n"
                              "b - an uncursed +2 ring mail (being worn)\n"
                              "c - a blessed +1 long sword (weapon in hand)\n"
                              "d - an uncursed +2 ring of gain strength (on left hand)\n"
                              "Ada the Plunderess St:18/02 Dx:14 Co:18 In:9 Wi:11 Ch:8 Neutral\n"
                              "Dlvl:12 $:310 HP:88(104) Pw:21(21) AC:2 Xp:2/30 T:2031 Weak Conf\n";

} // namespace

TEST_CASE("a pasted hero has her gear, her status line and what her role gives") {
    const Character her = character("5.0.0", "", barbarian);
    CHECK(her.has(Property::PoisonResistance));
    CHECK_FALSE(her.has(Property::Speed));
    CHECK(her.strength() == Strength::shown(18, 2));
    CHECK(her.own_attribute(Attribute::Strength) == 18);
    CHECK(her.armor_class() == 2);
    CHECK(her.hit_points() == 88);
    CHECK(her.own_luck() == 0);
    CHECK(her.luck() == 3);
    CHECK(her.hunger() == Hunger::Weak);
    CHECK(her.is_confused());
    CHECK(her.weapon()->letter == 'c');
}

TEST_CASE("typed keys are laid over her, and what follows from them changes too") {
    CHECK(character("5.0.0", "wearing=plate mail", barbarian).armor_class() == 0);
    CHECK(character("5.0.0", "wearing=b", barbarian).strength() == Strength::shown(18));
    CHECK(character("5.0.0", "luck=5", barbarian).own_luck() == 2);
    CHECK(character("5.0.0", "hp=5", barbarian).maximum_hit_points() == 104);
    CHECK_FALSE(character("5.0.0", "confused=no", barbarian).is_confused());
    CHECK(character("5.0.0", "wielding=none", barbarian).carried("long sword") != nullptr);
    CHECK_THROWS_AS(character("5.0.0", "wielding=Z", barbarian), BadInput);
}

TEST_CASE("typed keys add nothing for a role, and a typed Luck is her total") {
    CHECK_FALSE(character("5.0.0", "role=barbarian").has(Property::PoisonResistance));
    CHECK(character("5.0.0", "carrying=luckstone").luck() == 3);
    CHECK(character("5.0.0", "carrying=luckstone; luck=1").luck() == 1);
    CHECK(character("5.0.0", "hp=7").maximum_hit_points() == 7);
    CHECK_THROWS_AS(character("5.0.0", "hp=7; max-hp=6"), BadInput);
    CHECK_THROWS_AS(character("5.0.0", "wearing=robe, oilskin cloak"), BadInput);
}

TEST_CASE("values are read as people type them") {
    CHECK(character("3.6.7", "strength=18/**").strength() ==
          character("3.6.7", "strength=18; strength-percentile=100").strength());
    CHECK(character("3.6.7", "role=Valk").role_is("valkyrie"));
    CHECK(character("3.6.7", "role=Priestess").role_is("priest"));
    CHECK(character("3.6.7", "race=dwarven").race_is("dwarf"));
    CHECK(character("3.6.7", "gold=1,234,567").gold() == 1'234'567);
    CHECK(character("3.6.7", "luck=−3").luck() == -3);
    CHECK(character("3.6.7", "blind=1").is_blind());
    CHECK(character("3.6.7", "wearing=“+4 robe”").armor_class() == 4);
    for (const char* name : {"gray dragons", "a gray dragon corpse", "the Gray Dragon"}) {
        CHECK(character("3.6.7", std::string("form=") + name).form_is("gray dragon"));
    }
    for (const char* ambiguous : {"gold=1,5", "role=r", "strength=18/101", "strength=17; strength-percentile=5"}) {
        CHECK_THROWS_AS(character("3.6.7", ambiguous), BadInput);
    }
}

} // namespace farlook::test
