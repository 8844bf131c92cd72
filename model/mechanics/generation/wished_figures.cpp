#include "model/mechanics/generation/wished_figures.h"

#include "model/mechanics/generation/new_item.h"

#include <algorithm>
#include <cstdlib>

namespace farlook::setting {
constexpr Setting<bool> flint_comes_in_heaps{"wish/flint-comes-in-heaps"};
constexpr Setting<bool> globs_come_singly{"wish/globs-come-singly"};
constexpr Setting<bool> crystal_ball_can_be_cancelled{"wish/crystal-ball-can-be-cancelled"};
} // namespace farlook::setting

namespace farlook {
namespace {

int count_always_granted(const Game& game, const ItemKind& kind) {
    const bool missile =
        kind.item_class == ItemClass::Weapon && (kind.has(ItemFlag::Ammunition) || kind.has(ItemFlag::Missile));
    if (missile || kind.name == "rock" || (kind.name == "flint" && game[setting::flint_comes_in_heaps])) {
        return 20;
    }
    return kind.name.ends_with(" candle") ? 7 : 0;
}

} // namespace

int wished_quantity(Dice& dice, const Game& game, const ItemKind& kind, int count) {
    constexpr int most_gold = 5000;
    if (kind.item_class == ItemClass::Coin) {
        dice.note({tr("Up to %1 are always granted").arg(most_gold), "wish/rule"});
        return std::min(count, most_gold);
    }
    if (!kind.has(ItemFlag::Merges) || (kind.name.starts_with("glob of") && game[setting::globs_come_singly])) {
        if (count > 1) {
            dice.note({tr("What does not stack comes singly"), "wish/count"});
        }
        return 1;
    }
    if (const int sure = count_always_granted(game, kind); count <= sure) {
        dice.note({tr("Up to %1 are always granted").arg(sure), "wish/count"});
        return count;
    }
    return dice.merge({tr("How many you get"), "wish/count"}, [&] {
        return dice.chance(6 - count, 6, {tr("The count is granted: a d6 beats it"), "wish/count"})
                   ? count
                   : new_quantity(dice, kind);
    });
}

int wished_enchantment(Dice& dice, int asked, int own, bool unlucky) {
    const int size = std::abs(asked);
    if (size > std::max(own, 0) &&
        !dice.chance(6 - size, 5, {tr("A d5 reaches the number asked for"), "wish/enchantment"})) {
        return 0;
    }
    if (unlucky && asked > 2) {
        dice.note({tr("With negative Luck, a plus above 2 becomes a minus"), "wish/reversed"});
        return -asked;
    }
    return asked;
}

int wished_charges(Dice& dice, const Game& game, const ItemKind& kind, std::optional<int> asked) {
    if (kind.name == "wand of wishing") {
        return dice.chance(9, 10,
                           {tr("A wand of wishing comes recharged and empty, and mostly cancelled"), "wish/wishing"})
                   ? -1
                   : 0;
    }
    if (asked && *asked < 0) {
        const bool cancelled = kind.item_class == ItemClass::Wand ||
                               (kind.name == "crystal ball" && game[setting::crystal_ball_can_be_cancelled]);
        return cancelled ? -1 : 0;
    }
    return dice.merge({tr("Charges: never more than a random one has"), "wish/charges"}, [&] {
        const int own = new_charges(dice, game, kind);
        return std::min(own, asked.value_or(own));
    });
}

} // namespace farlook
