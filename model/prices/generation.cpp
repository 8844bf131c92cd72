#include "model/prices/generation.h"

#include "model/mechanics/rolls.h"
#include "model/text/strings.h"

#include <algorithm>
#include <mutex>

namespace farlook::prices {
namespace {

/// All that the making of an item depends on.
struct Recipe {
    ItemClass item_class = ItemClass::None;
    bool usually_cursed = false;
    bool charged_ring = false;

    auto operator<=>(const Recipe&) const = default;
};

std::size_t class_number(const ItemKind& kind) {
    return static_cast<std::size_t>(ItemClass(kind.item_class));
}

int new_enchantment(Dice& dice) {
    return dice.draw({}, [] { return escalating(3, 1); });
}

CurseStatus blessed_or_cursed(Dice& dice, int one_in) {
    if (!dice.one_in(one_in, {})) {
        return CurseStatus::Uncursed;
    }
    return dice.one_in(2, {}) ? CurseStatus::Cursed : CurseStatus::Blessed;
}

Condition improved_item(Dice& dice) {
    return {new_enchantment(dice), dice.one_in(2, {}) ? CurseStatus::Blessed : CurseStatus::Uncursed};
}

Condition spoiled_item(Dice& dice) {
    return {-new_enchantment(dice), CurseStatus::Cursed};
}

CurseStatus new_charged_ring(Dice& dice) {
    const CurseStatus status = blessed_or_cursed(dice, 3);
    bool negative = false;
    if (dice.one_in(10, {})) {
        // The bonus is then 0 to 3, less 0 to 2.
        negative = dice.chance(3, 12, {});
    } else if (status != CurseStatus::Uncursed && dice.chance(9, 10, {})) {
        negative = status == CurseStatus::Cursed;
    } else {
        negative = dice.one_in(2, {});
    }
    return negative && dice.chance(4, 5, {}) ? CurseStatus::Cursed : status;
}

Condition new_item(Dice& dice, const Recipe& recipe) {
    constexpr Condition cursed{0, CurseStatus::Cursed};
    switch (recipe.item_class) {
    case ItemClass::Weapon:
        if (dice.one_in(11, {})) {
            return improved_item(dice);
        }
        return dice.one_in(10, {}) ? spoiled_item(dice) : Condition{0, blessed_or_cursed(dice, 10)};
    case ItemClass::Armor:
        if (dice.chance(9, 10, {}) && (recipe.usually_cursed || dice.one_in(11, {}))) {
            return spoiled_item(dice);
        }
        return dice.one_in(10, {}) ? improved_item(dice) : Condition{0, blessed_or_cursed(dice, 10)};
    case ItemClass::Ring:
        if (recipe.charged_ring) {
            return {0, new_charged_ring(dice)};
        }
        return dice.chance(9, 10, {}) && (recipe.usually_cursed || dice.one_in(9, {})) ? cursed : Condition();
    case ItemClass::Amulet:
        return recipe.usually_cursed && dice.chance(9, 10, {}) ? cursed : Condition{0, blessed_or_cursed(dice, 10)};
    case ItemClass::Potion:
    case ItemClass::Scroll:
        return {0, blessed_or_cursed(dice, 4)};
    case ItemClass::Spellbook:
    case ItemClass::Wand:
        return {0, blessed_or_cursed(dice, 17)};
    case ItemClass::Tool:
        return {0, static_cast<CurseStatus>(dice.uniform(0, 2, {}))};
    default:
        return recipe.usually_cursed ? cursed : Condition();
    }
}

} // namespace

ItemGeneration::ItemGeneration(const Game& game)
    : game_(&game), usually_cursed_(split(game.word("prices/usually-cursed"), ',')) {
    for (const ItemKind& kind : game.items()) {
        class_totals_[class_number(kind)] += kind.frequency;
    }
}

Fraction ItemGeneration::share(const ItemKind& kind) const {
    if (kind.frequency == 0) {
        return 0;
    }
    const long percent = game_->number("prices/" + kind.item_class.text() + "-percent");
    return fraction(percent * kind.frequency, 100 * class_totals_[class_number(kind)]);
}

const Distribution<Condition>& ItemGeneration::conditions(const ItemKind& kind) const {
    static std::mutex guard;
    static std::map<Recipe, Distribution<Condition>> known;
    const Recipe recipe{kind.item_class, is_usually_cursed(kind),
                        kind.item_class == ItemClass::Ring && kind.has(ItemFlag::Charged)};
    const std::scoped_lock lock(guard);
    Distribution<Condition>& found = known[recipe];
    if (found.empty()) {
        Budget budget;
        Dice dice(budget);
        found = dice.explore([&] { return new_item(dice, recipe); });
    }
    return found;
}

bool ItemGeneration::knows_curse_odds(const ItemKind& kind) {
    return kind.item_class != ItemClass::Tool;
}

bool ItemGeneration::is_usually_cursed(const ItemKind& kind) const {
    return std::find(usually_cursed_.begin(), usually_cursed_.end(), kind.name) != usually_cursed_.end();
}

} // namespace farlook::prices
