#include "model/prices/generation.h"

#include "model/mechanics/generation/item_odds.h"

#include <mutex>

namespace farlook::prices {

Fraction ItemGeneration::share(const ItemKind& kind) const {
    const auto [kinds, is_new] = kinds_.try_emplace(kind.item_class);
    if (is_new) {
        const int percent = class_percentages(*game_, {})[kind.item_class];
        for (const auto& [each, chance] : kind_odds(*game_, {}, kind.item_class)) {
            kinds->second[each] = chance * fraction(percent, 100);
        }
    }
    return kinds->second[&kind];
}

const Distribution<NewCondition>& ItemGeneration::conditions(const ItemKind& kind) const {
    static std::mutex guard;
    static std::map<ConditionRecipe, Distribution<NewCondition>> known;
    const ConditionRecipe recipe(*game_, kind);
    const std::scoped_lock lock(guard);
    Distribution<NewCondition>& found = known[recipe];
    if (found.empty()) {
        Budget budget;
        Dice dice(budget);
        found = dice.explore([&] {
            NewCondition condition = new_condition(dice, recipe, 1);
            // A ring's bonus does not change its price, so those cases are one.
            condition.enchantment = recipe.enchanted_ring ? 0 : condition.enchantment;
            return condition;
        });
    }
    return found;
}

} // namespace farlook::prices
