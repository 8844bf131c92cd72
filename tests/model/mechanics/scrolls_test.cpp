#include "model/mechanics/reading/scroll.h"
#include "model/mechanics/scrolls/armor_steps.h"
#include "model/mechanics/scrolls/ring_charging.h"
#include "model/mechanics/scrolls/tool_charging.h"
#include "model/mechanics/scrolls/wand_charging.h"
#include "model/mechanics/scrolls/weapon_enchanting.h"
#include "tests/model/mechanics/odds.h"
#include "tests/support/catch.h"

namespace farlook::test {

TEST_CASE("armor evaporates only past its safe limit, which is higher for elven armor") {
    const auto evaporates = [](Dice& dice, const Character& her) {
        const Possession& piece = her.pack().front();
        const ArmorSteps steps = ArmorSteps::of(her.game());
        return steps.read(dice, steps.reading_for(her, CurseStatus::Uncursed, piece), Enchanted::from(piece)).gone();
    };
    CHECK(step_odds("3.6.7", "wearing=+3 plate mail", evaporates) == "0");
    CHECK(step_odds("3.6.7", "wearing=+4 plate mail", evaporates) == "3/4");
    CHECK(step_odds("3.6.7", "wearing=+5 elven cloak", evaporates) == "0");
    CHECK(step_odds("3.6.7", "wearing=+6 elven cloak", evaporates) == "5/6");
}

TEST_CASE("a weapon evaporates two times in three past 5, in the scroll's own direction") {
    const auto evaporates = [](CurseStatus scroll) {
        return [scroll](Dice& dice, const Character& her) {
            return WeaponEnchanting(her.game(), nullptr, scroll).read(dice, Enchanted::from(*her.weapon())).gone();
        };
    };
    CHECK(step_odds("3.6.7", "wielding=+5 long sword", evaporates(CurseStatus::Blessed)) == "0");
    CHECK(step_odds("3.6.7", "wielding=+6 long sword", evaporates(CurseStatus::Blessed)) == "2/3");
    CHECK(step_odds("3.6.7", "wielding=+6 long sword", evaporates(CurseStatus::Cursed)) == "0");
    CHECK(step_odds("3.6.7", "wielding=-6 long sword", evaporates(CurseStatus::Cursed)) == "2/3");
}

TEST_CASE("charging explodes a ring by its enchantment, and a wand by its earlier rechargings") {
    const auto ring = [](int enchantment) {
        return [enchantment](Dice& dice, const Character&) { return ring_explodes(dice, enchantment); };
    };
    CHECK(step_odds("3.6.7", "", ring(3)) == "3/7");
    CHECK(step_odds("3.6.7", "", ring(-4)) == "0");
    CHECK(step_odds("3.6.7", "", ring(-5)) == "1");
    const auto explodes = [](Dice& dice, const Character& her) {
        const Possession& wand = her.pack().front();
        const WandCharging charging(her.game(), wand, CurseStatus::Blessed);
        return charging.charge(dice, {wand.recharges, wand.charges}, charging.roll_full(dice)).exploded;
    };
    CHECK(step_odds("3.6.7", "carrying=wand of fire (2:0)", explodes) == "8/343");
    CHECK(step_odds("3.6.7", "carrying=wand of wishing (0:2)", explodes) == "0");
    CHECK(step_odds("3.6.7", "carrying=wand of wishing (0:3)", explodes) == "1");
    CHECK(step_odds("3.6.7", "carrying=wand of wishing (1:0)", explodes) == "1");
}

TEST_CASE("a magic marker takes one recharging") {
    const auto reaches_50 = [](bool recharged) {
        return [recharged](Dice& dice, const Character& her) {
            return charge_tool(dice, her.game(), her.game().item("magic marker"), {0, recharged}, CurseStatus::Blessed)
                       .charges == 50;
        };
    };
    CHECK(step_odds("3.6.7", "", reaches_50(false)) == "1");
    CHECK(step_odds("3.6.7", "", reaches_50(true)) == "0");
}

TEST_CASE("only a hard helmet softens the boulder of a scroll of earth") {
    const auto dies = [](Dice& dice, const Character& her) {
        return read_scroll(dice, her, {.kind = &her.game().item("scroll of earth")}).fate.over();
    };
    CHECK(step_odds("3.6.7", "hp=3; wearing=fedora", dies) == "9/10");
    CHECK(step_odds("3.6.7", "hp=3; wearing=orcish helm", dies) == "0");
}

} // namespace farlook::test
