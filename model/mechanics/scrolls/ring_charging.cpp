#include "model/mechanics/scrolls/ring_charging.h"

#include "model/mechanics/fate.h"

#include <cstdlib>

namespace farlook {

bool is_chargeable_ring(const ItemKind& kind) {
    return kind.item_class == ItemClass::Ring && kind.has(ItemFlag::Charged);
}

bool ring_explodes(Dice& dice, int enchantment) {
    constexpr int lowest_safe = -4;
    return dice.chance(
        enchantment < lowest_safe ? 7 : enchantment, 7,
        {tr("The ring explodes: 1 in 7 for each plus, and always at -5 or lower"), "charge-ring/explode"});
}

int roll_ring_blast(Dice& dice, const Character& her, int enchantment) {
    return after_half_physical(
        her, dice.uniform(1, 3 * std::abs(enchantment), {tr("Damage from the explosion"), "charge-ring/damage"}));
}

int roll_ring_points(Dice& dice, CurseStatus scroll) {
    const bool cursed = scroll == CurseStatus::Cursed;
    const int most = scroll == CurseStatus::Blessed ? 3 : cursed ? 2 : 1;
    const int points = dice.uniform(1, most, {tr("Points that the scroll is worth"), "charge-ring/points"});
    return cursed ? -points : points;
}

} // namespace farlook
