#include "model/mechanics/harm/stack_loss.h"

#include "model/mechanics/harm/pack_shield.h"
#include "model/mechanics/load.h"
#include "model/mechanics/potions/vapor.h"
#include "model/mechanics/scrolls/ring_charging.h"

#include <algorithm>
#include <cstdlib>

namespace farlook::setting {
constexpr Setting<bool> shock_charges_rings{"item-destruction/shock-charges-rings"};
constexpr Setting<bool> gloves_insulate_rings{"item-destruction/gloves-insulate-rings"};
constexpr Setting<bool> book_is_singled_out{"item-destruction/book-of-the-dead-takes-a-turn"};
} // namespace farlook::setting

namespace farlook {
namespace {

Property proof_against_bursting(ItemClass item_class) {
    if (item_class == ItemClass::Wand) {
        return Property::ShockResistance;
    }
    const bool is_paper = item_class == ItemClass::Scroll || item_class == ItemClass::Spellbook;
    return is_paper ? Property::FireResistance : Property::None;
}

/// To her own body, whatever a form resists.
int roll_bursting(Dice& dice, const Character& her, const Item& item, DamageKind kind) {
    const ItemClass item_class = item.kind->item_class;
    const Property proof = proof_against_bursting(item_class);
    if (item_class == ItemClass::Ring ||
        (proof != Property::None && (her.has_from_gear(proof) || her.has_intrinsic(proof)))) {
        return 0;
    }
    const int most = most_harm_of_loss(her.game(), item, kind);
    const bool rolled = item_class == ItemClass::Potion || item_class == ItemClass::Wand;
    return rolled ? dice.uniform(1, most, {tr("Damage as it bursts"), "item-destruction/stack"}) : most;
}

int roll_number_lost(Dice& dice, int quantity, Losses::Detail detail) {
    const Why why{tr("Each one of the stack is destroyed one time in three"), "item-destruction/stack"};
    if (detail != Losses::Detail::ClassesAndCount) {
        return dice.at_least_once(quantity, 1, 3, why) ? 1 : 0;
    }
    return dice.repeat(
        0, quantity, why, [](int) { return false; }, [&](int lost) { return lost + (dice.one_in(3, why) ? 1 : 0); });
}

} // namespace

Phrase Losses::describe() const {
    return any() ? tr("something is destroyed, for %1 damage").arg(damage) : tr("nothing is destroyed");
}

bool is_insulated(const Character& her, const Item& ring) {
    const Possession* gloves = her.worn(Slot::Gloves);
    return ring.worn && gloves != nullptr && !gloves->kind->is_metallic() && her.game()[setting::gloves_insulate_rings];
}

bool is_destroyable(const Game& game, const Item& item, DamageKind kind) {
    if (item.artifact != nullptr) {
        return false;
    }
    switch (item.kind->item_class) {
    case ItemClass::Potion:
        return kind == DamageKind::Fire || (kind == DamageKind::Cold && !item.is("potion of oil"));
    case ItemClass::Scroll:
    case ItemClass::Spellbook:
        return kind == DamageKind::Fire && !item.is("scroll of fire") && !item.is("spellbook of fireball") &&
               (!item.is("Book of the Dead") || game[setting::book_is_singled_out]);
    case ItemClass::Ring:
    case ItemClass::Wand:
        return kind == DamageKind::Shock && !item.is("ring of shock resistance") && !item.is("wand of lightning");
    default:
        return kind == DamageKind::Fire && item.is("glob of green slime");
    }
}

int most_harm_of_loss(const Game& game, const Item& item, DamageKind kind) {
    switch (item.kind->item_class) {
    case ItemClass::Potion:
        return kind == DamageKind::Fire ? 6 : 4;
    case ItemClass::Wand:
        return 10;
    case ItemClass::Ring:
        return game[setting::shock_charges_rings] ? 3 * std::abs(item.enchantment) : 0;
    case ItemClass::Food:
        return static_cast<int>((stack_weight(game, item) + 19) / 20);
    default:
        return 1;
    }
}

int harm_of_boiling(const Character& her, const Item& item, DamageKind kind) {
    return kind == DamageKind::Fire ? harm_of_vapor(her, item) : 0;
}

Losses strike_stack(Dice& dice, const Character& her, const Possession& item, DamageKind kind, Losses::Detail detail) {
    const ItemClass item_class = item.kind->item_class;
    const auto lost = [&](int count, int damage) {
        const ItemClass told = detail == Losses::Detail::Any ? ItemClass::None : item_class;
        const Property proof = proof_against_bursting(item_class);
        return Losses{proof != Property::None && her.has_from_form(proof) ? 0 : damage,
                      1U << static_cast<unsigned>(told), detail == Losses::Detail::ClassesAndCount ? count : 0,
                      her.form() != nullptr ? damage : 0};
    };
    const bool is_ring = item_class == ItemClass::Ring;
    if (item.is("Book of the Dead") || (is_ring && is_insulated(her, item)) || pack_is_shielded(dice, her, kind)) {
        return {};
    }
    if (is_chargeable_ring(*item.kind) && her.game()[setting::shock_charges_rings] &&
        dice.chance(2, 3, {tr("The shock charges the ring"), "item-destruction/stack"})) {
        dice.note({{}, "item-destruction/ring"});
        return ring_explodes(dice, item.enchantment) ? lost(1, roll_ring_blast(dice, her, item.enchantment)) : Losses();
    }
    const int count = roll_number_lost(dice, item.quantity, detail);
    return count == 0 ? Losses() : lost(count, roll_bursting(dice, her, item, kind));
}

} // namespace farlook
