#include "model/mechanics/generation/item_odds.h"

#include <algorithm>
#include <vector>

namespace farlook::setting {
constexpr Setting<int> armor_percent{"generation/armor-percent"};
constexpr Setting<int> gem_percent{"generation/gem-percent"};
} // namespace farlook::setting

namespace farlook {
namespace {

using KindWeights = std::map<const ItemKind*, long>;

/// The table's figures for precious stones are never used: those that the depth allows share their total evenly.
void share_among_gems(KindWeights& weights, std::optional<int> depth) {
    constexpr long total = 171;
    long missing = depth ? std::max(9 - *depth / 3, 0) : 0;
    std::vector<long*> present;
    for (auto& [kind, weight] : weights) {
        if (kind->material != Material::Gemstone) {
            continue;
        }
        weight = 0;
        if (missing-- <= 0) {
            present.push_back(&weight);
        }
    }
    long dividend = total;
    for (long* weight : present) {
        *weight = dividend++ / std::ssize(present);
    }
}

Distribution<const ItemKind*> in_proportion(const KindWeights& weights, const Fraction& whole = 1) {
    long total = 0;
    for (const auto& [kind, weight] : weights) {
        total += weight;
    }
    Distribution<const ItemKind*> odds;
    for (const auto& [kind, weight] : weights) {
        if (weight > 0) {
            odds[kind] = whole * fraction(weight, total);
        }
    }
    return odds;
}

/// `unwanted` is picked again among the kinds from the first of its class to `last`.
void pick_again(Distribution<const ItemKind*>& odds, KindWeights weights, const ItemKind& unwanted,
                const ItemKind& last) {
    weights.erase(weights.upper_bound(&last), weights.end());
    weights.erase(&unwanted);
    for (const auto& [kind, chance] : in_proportion(weights, odds.at(&unwanted))) {
        odds[kind] += chance;
    }
    odds.erase(&unwanted);
}

} // namespace

std::map<ItemClass, int> class_percentages(const Game& game, const ItemOrigin& origin) {
    using enum ItemClass;
    if (origin.container != nullptr && origin.container->name == "ice box") {
        return {{Food, 100}};
    }
    if (origin.container != nullptr) {
        return {{Gem, 18}, {Food, 15}, {Potion, 18}, {Scroll, 18}, {Spellbook, 12},
                {Coin, 7}, {Wand, 6},  {Ring, 5},    {Amulet, 1}};
    }
    if (origin.floor == ItemOrigin::Floor::Rogue) {
        return {{Weapon, 12}, {Armor, 12}, {Food, 22}, {Potion, 22}, {Scroll, 22}, {Wand, 5}, {Ring, 5}};
    }
    if (origin.floor == ItemOrigin::Floor::Gehennom) {
        return {{Weapon, 20}, {Armor, 20}, {Food, 16}, {Tool, 12}, {Gem, 10},
                {Potion, 1},  {Scroll, 1}, {Wand, 8},  {Ring, 8},  {Amulet, 4}};
    }
    return {{Weapon, 10},
            {Armor, game[setting::armor_percent]},
            {Food, 20},
            {Tool, 8},
            {Gem, game[setting::gem_percent]},
            {Potion, 16},
            {Scroll, 16},
            {Spellbook, 4},
            {Wand, 4},
            {Ring, 3},
            {Amulet, 1}};
}

Distribution<const ItemKind*> kind_odds(const Game& game, const ItemOrigin& origin, ItemClass item_class) {
    const std::string container = origin.container != nullptr ? origin.container->name : "";
    if (container == "ice box") {
        return {{&game.item("corpse"), 1}};
    }

    KindWeights weights;
    for (const ItemKind& kind : game.items()) {
        if (kind.item_class == item_class) {
            weights[&kind] = kind.frequency;
        }
    }
    if (item_class == ItemClass::Gem) {
        share_among_gems(weights, origin.depth);
    }

    Distribution<const ItemKind*> odds = in_proportion(weights);
    if (item_class == ItemClass::Gem && !container.empty()) {
        pick_again(odds, weights, game.item("rock"), game.item("loadstone"));
    }
    if (item_class == ItemClass::Wand && container == "bag of holding") {
        pick_again(odds, weights, game.item("wand of cancellation"), game.item("wand of lightning"));
    }
    return odds;
}

} // namespace farlook
