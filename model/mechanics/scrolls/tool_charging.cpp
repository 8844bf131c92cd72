#include "model/mechanics/scrolls/tool_charging.h"

#include <algorithm>
#include <utility>

namespace farlook::setting {
constexpr Setting<int> most_charges{"charge-tool/most-charges"};
constexpr Setting<int> least_for_bags{"charge-tool/least-for-bags"};
constexpr Setting<bool> crystal_ball_takes_curse_status{"charge-tool/crystal-ball-takes-curse-status"};
} // namespace farlook::setting

namespace farlook {
namespace {

int roll_charges(Dice& dice, int least, int most) {
    return dice.uniform(least, most, {tr("Charges that the scroll is worth"), "charge-tool/rule"});
}

/// A marker, a tinning kit or a camera is first filled up to a round number.
int refilled_kit(Dice& dice, const Game& game, int charges, bool blessed) {
    const int sum = charges + (blessed ? roll_charges(dice, 15, 30) : roll_charges(dice, 10, 20));
    return sum <= 50 ? 50 : blessed && sum <= 75 ? 75 : std::min(sum, game[setting::most_charges]);
}

int refilled_tool(Dice& dice, const Game& game, const ItemKind& kind, int charges, bool blessed) {
    constexpr int full_lamp = 1500;
    const std::string& name = kind.name;
    if (takes_fuel(kind)) {
        return blessed ? full_lamp : std::min(charges + full_lamp / 2, full_lamp);
    }
    if (name == "Bell of Opening") {
        return std::min(charges + roll_charges(dice, 1, blessed ? 3 : 1), 5);
    }
    if (name == "magic marker" || name == "tinning kit" || name == "expensive camera") {
        return refilled_kit(dice, game, charges, blessed);
    }
    if (name == "crystal ball") {
        return blessed ? 6 : charges + (charges < 5 ? 1 : 0);
    }
    if (name == "horn of plenty" || name == "bag of tricks" || name == "can of grease") {
        const int least = blessed ? 6 : game[setting::least_for_bags];
        return std::min(charges + roll_charges(dice, least, least + (blessed && charges <= 10 ? 9 : 4)), 50);
    }
    return std::min(
        charges + dice.total(blessed ? 2 : 1, 4, {tr("Charges that the scroll is worth"), "charge-tool/rule"}), 20);
}

/// In games where a crystal ball takes on the scroll's curse status.
ChargedTool attuned_ball(Dice& dice, const ChargedTool& ball, CurseStatus scroll) {
    constexpr int full = 7;
    if (scroll != CurseStatus::Uncursed) {
        return {scroll == CurseStatus::Blessed ? full : 0, false, scroll};
    }
    const bool cursed = ball.curse_status == CurseStatus::Cursed;
    if (ball.charges >= full && !cursed) {
        return ball;
    }
    return {std::min(std::max(ball.charges, 0) + roll_charges(dice, 1, 2), full), false,
            cursed ? scroll : ball.curse_status};
}

} // namespace

bool takes_fuel(const ItemKind& kind) {
    return kind.name == "oil lamp" || kind.name == "brass lantern";
}

int fuel_set_aside(int fuel) {
    for (const int warning : {150, 100, 50, 25}) {
        if (fuel > warning) {
            return fuel - warning;
        }
    }
    return fuel;
}

bool is_chargeable_tool(const ItemKind& kind) {
    return kind.item_class == ItemClass::Tool &&
           (takes_fuel(kind) || (kind.has(ItemFlag::Charged) && !kind.has(ItemFlag::WeaponTool)));
}

ChargedTool charge_tool(Dice& dice, const Game& game, const ItemKind& kind, ChargedTool tool, CurseStatus scroll) {
    if (!is_chargeable_tool(kind)) {
        dice.say("You have a feeling of loss.");
        return tool;
    }
    if (kind.name == "crystal ball" && game[setting::crystal_ball_takes_curse_status]) {
        return attuned_ball(dice, tool, scroll);
    }
    const bool spent = std::exchange(tool.recharged, kind.name == "magic marker");
    if (scroll == CurseStatus::Cursed) {
        dice.note({tr("A cursed scroll empties a tool that is not blessed"), "charge-wand/strip"});
        tool.charges = tool.curse_status == CurseStatus::Blessed ? tool.charges : std::min(tool.charges, 0);
    } else if (spent) {
        dice.note({tr("A magic marker takes one recharging and no more"), "charge-tool/marker"});
    } else {
        tool.charges = refilled_tool(dice, game, kind, tool.charges, scroll == CurseStatus::Blessed);
    }
    return tool;
}

} // namespace farlook
