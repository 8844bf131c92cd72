#include "model/mechanics/striking/bashing.h"

#include "model/mechanics/load.h"
#include "model/mechanics/rolls.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/mechanics/striking/weapon_rolls.h"

#include <algorithm>

namespace farlook {
namespace setting {
constexpr Setting<bool> misused_silver_sears{"blow/misused-silver-sears"};
constexpr Setting<bool> objects_judged_finely{"blow/objects-round-weight-up-and-may-be-soft-or-blessed"};
} // namespace setting

bool is_misused(const Character& her, const Item& weapon, bool thrown) {
    const ItemKind& kind = *weapon.kind;
    if (kind.has(ItemFlag::Ammunition)) {
        return !thrown || !is_shot_from(kind, her.weapon());
    }
    return kind.has(ItemFlag::Launcher) ||
           (!thrown && (kind.has(ItemFlag::Missile) || (is_polearm(kind) && !her.is(Condition::Riding))));
}

int roll_misused_damage(Dice& dice, const Character& her, const Item& weapon, const Species& species, bool thrown) {
    const Game& game = her.game();
    if (passes_through(game, weapon, species)) {
        return 0;
    }
    int damage = dice.uniform(1, 2, {tr("It was not made to be used so"), "blow/misused"});
    if (is_silver(*weapon.kind) && hates_silver(species) && game[setting::misused_silver_sears]) {
        damage += dice.uniform(1, 20, {tr("The silver sears it"), "blow/misused"});
    }
    if (!thrown && weapon.wielded && weapon.is("boomerang") &&
        !luck_roll_below(dice, game, 4, her.luck(), 3, {tr("The boomerang stays whole"), "blow/misused"})) {
        ++damage;
    }
    return damage;
}

std::optional<int> roll_object_damage(Dice& dice, const Game& game, const Item& item, const Species& species) {
    const ItemKind& kind = *item.kind;
    if (item.is("boulder") || kind.item_class == ItemClass::Ball || kind.item_class == ItemClass::Chain) {
        return roll_weapon_damage(dice, game, item, {species});
    }
    if (item.is("clove of garlic")) {
        return 1;
    }
    if (passes_through(game, item, species)) {
        return 0;
    }
    if (item.is("corpse")) {
        return item.species == nullptr || petrifies(*item.species) ? 1 : size_number(*item.species) + 1;
    }
    const bool finely = game[setting::objects_judged_finely];
    if (finely && (kind.material == Material::Vegetable || kind.material == Material::Paper) &&
        kind.item_class != ItemClass::Spellbook) {
        return std::nullopt;
    }
    const int sides = static_cast<int>(std::clamp((stack_weight(game, item) + (finely ? 99 : 0)) / 100, 1L, 1000L));
    int damage = std::min(dice.uniform(1, sides, {tr("Damage by its weight"), "blow/object"}), 6);
    if (is_silver(kind) && hates_silver(species)) {
        damage += dice.uniform(1, 20, {tr("The silver sears it"), "blow/object"});
    }
    if (finely && item.blessed() && hates_blessings(species)) {
        damage += dice.uniform(1, 4, {tr("The blessing burns it"), "blow/object"});
    }
    return damage;
}

} // namespace farlook
