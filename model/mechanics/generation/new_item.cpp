#include "model/mechanics/generation/new_item.h"

#include "model/mechanics/materials.h"

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <utility>

namespace farlook::setting {
constexpr Setting<int> most_wishes{"generation/most-wishes"};
constexpr Setting<int> least_grease{"generation/least-grease"};
constexpr Setting<int> least_crystal_ball_charges{"generation/least-crystal-ball-charges"};
constexpr Setting<int> least_horn_and_bag_charges{"generation/least-horn-and-bag-charges"};
constexpr Setting<int> rarer_for_each_artifact{"generation/rarer-for-each-artifact"};
constexpr Setting<Words> poisoned_artifacts{"generation/poisoned-artifacts"};
constexpr Setting<bool> items_start_worn{"generation/items-start-worn"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool is_named(const ItemKind& kind, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, kind.name) != names.end();
}

/// Such weapons come in heaps, and can be poisoned.
bool is_small_missile(const ItemKind& kind) {
    return kind.item_class == ItemClass::Weapon && (kind.has(ItemFlag::Ammunition) || kind.has(ItemFlag::Missile)) &&
           kind.name != "boomerang";
}

std::pair<int, int> wand_charges(Dice& dice, const Game& game, const ItemKind& kind) {
    if (kind.name == "wand of wishing") {
        return {1, game[setting::most_wishes]};
    }
    if (kind.name == "wand of stasis") {
        return {3, 6};
    }
    const bool undirected = kind.name == "wand of nothing" && game[setting::nothing_has_random_direction]
                                ? dice.one_in(2, {tr("In this game the wand asks for no direction, and so holds more"),
                                                  "generation/direction"})
                                : kind.direction == Direction::NonDirectional;
    return undirected ? std::pair(11, 15) : std::pair(4, 8);
}

std::pair<int, int> tool_charges(const Game& game, const ItemKind& kind) {
    if (is_named(kind, {"expensive camera", "tinning kit", "magic marker"})) {
        return {30, 99};
    }
    if (is_named(kind, {"magic flute", "magic harp", "frost horn", "fire horn", "drum of earthquake"})) {
        return {4, 8};
    }
    if (is_named(kind, {"horn of plenty", "bag of tricks"})) {
        return {game[setting::least_horn_and_bag_charges], 20};
    }
    if (kind.name == "can of grease") {
        return {game[setting::least_grease], 25};
    }
    if (kind.name == "Bell of Opening") {
        return {3, 3};
    }
    if (kind.name == "crystal ball") {
        return {game[setting::least_crystal_ball_charges], game[setting::least_crystal_ball_charges] + 4};
    }
    return {0, 0};
}

const Artifact* new_artifact(Dice& dice, const Game& game, const ItemKind& kind, int existing) {
    if (kind.item_class != ItemClass::Weapon && kind.item_class != ItemClass::Armor) {
        return nullptr;
    }
    std::vector<Option<const Artifact*>> options;
    for (const Artifact& artifact : game.artifacts()) {
        if (artifact.base_item == kind.name && !artifact.has(ArtifactFlag::NotRandom)) {
            options.push_back({1, &artifact, artifact.name});
        }
    }
    const int one_in =
        (kind.item_class == ItemClass::Weapon ? 20 : 40) + game[setting::rarer_for_each_artifact] * existing;
    if (options.empty() || !dice.one_in(one_in, {tr("It is an artifact"), "generation/item"})) {
        return nullptr;
    }
    return dice.pick(options, {tr("Which artifact"), "generation/artifact"});
}

void add_wear(Dice& dice, const Game& game, const ItemKind& kind, NewItem& item) {
    if (!game[setting::items_start_worn] || !erosion_matters(kind) || !is_damageable(game, kind) ||
        is_named(kind, {"worm tooth", "unicorn horn"})) {
        return;
    }
    const bool burns_rusts_or_cracks =
        is_flammable(game, kind) || kind.material == Material::Iron || is_crackable(game, kind);
    const bool rots_or_corrodes = is_rottable(game, kind) || is_corrodible(kind);
    item.erodeproof = dice.one_in(100, {tr("It is proof against erosion"), "generation/wear"});
    item.eroded = !item.erodeproof && dice.at_least_once((burns_rusts_or_cracks ? 1 : 0) + (rots_or_corrodes ? 1 : 0),
                                                         1, 80, {tr("It is eroded"), "generation/wear"});
    item.greased = dice.one_in(1000, {tr("It is greased"), "generation/wear"});
}

} // namespace

int new_quantity(Dice& dice, const ItemKind& kind) {
    const Why size{tr("The size of the stack"), "generation/item"};
    if (is_small_missile(kind) || kind.name == "rock") {
        return dice.uniform(6, 11, size);
    }
    if (kind.name == "kelp frond") {
        return dice.uniform(1, 2, size);
    }
    if (is_named(kind, {"tallow candle", "wax candle"})) {
        return dice.one_in(2, {tr("There may be several"), "generation/item"}) ? dice.uniform(1, 7, size) : 1;
    }
    const bool may_pair = (kind.item_class == ItemClass::Food || kind.item_class == ItemClass::Gem) &&
                          !is_named(kind, {"corpse", "meat ring", "luckstone", "loadstone"});
    return may_pair && dice.one_in(6, {tr("There are two"), "generation/item"}) ? 2 : 1;
}

int new_charges(Dice& dice, const Game& game, const ItemKind& kind) {
    const auto [least, most] =
        kind.item_class == ItemClass::Wand ? wand_charges(dice, game, kind) : tool_charges(game, kind);
    return least == most ? least : dice.uniform(least, most, {tr("Charges"), "generation/item"});
}

int most_wand_charges(const Game& game, const ItemKind& kind) {
    const bool undirected = kind.direction == Direction::NonDirectional ||
                            (kind.name == "wand of nothing" && game[setting::nothing_has_random_direction]);
    return kind.name == "wand of wishing" ? game[setting::most_wishes] : undirected ? 15 : 8;
}

int most_new_tool_charges(const Game& game, const ItemKind& kind) {
    return tool_charges(game, kind).second;
}

NewItem new_item(Dice& dice, const Game& game, const ItemKind& kind, NewCondition condition,
                 std::optional<int> artifacts) {
    NewItem item{.condition = condition};
    item.quantity = new_quantity(dice, kind);
    item.charges = new_charges(dice, game, kind);
    item.poisoned = is_small_missile(kind) && dice.one_in(100, {tr("It is poisoned"), "generation/weapon"});
    if (is_named(kind, {"large box", "chest"})) {
        item.locked = dice.chance(4, 5, {tr("It is locked"), "generation/item"});
        item.trapped = dice.one_in(10, {tr("It is trapped"), "generation/item"});
    }

    item.artifact = artifacts ? new_artifact(dice, game, kind, *artifacts) : nullptr;
    if (item.artifact == nullptr) {
        add_wear(dice, game, kind, item);
        return item;
    }
    item.poisoned = game.lists(setting::poisoned_artifacts, item.artifact->name);
    const int biased = item.condition.enchantment + item.artifact->enchantment_bias.value_or(0);
    if (biased >= -10 && biased < 10) {
        item.condition.enchantment = biased;
    }
    return item;
}

} // namespace farlook
