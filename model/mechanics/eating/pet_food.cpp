#include "model/mechanics/eating/pet_food.h"

#include "model/mechanics/striking/monster_kinds.h"

#include <algorithm>
#include <initializer_list>

namespace farlook::setting {
constexpr Setting<bool> bananas_befriend_apes{"tame-dog/bananas-befriend-apes"};
constexpr Setting<bool> horses_want_plants{"tame-dog/horses-want-plants"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool is_named_among(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

bool is_fodder(const Species& species) {
    return is_named_among(species.class_name,
                          {"blob", "jelly", "fungus or mold", "vortex", "light", "elemental", "golem", "ghost"}) &&
           !is_named_among(species.name, {"stalker", "flesh golem", "leather golem"});
}

bool eats_fresh_corpse(const Species& monster, const Species& dead) {
    const bool harmful = is_rider(dead) || (dead.has(Trait::Acidic) && !monster.resists(Resistance::Acid)) ||
                         (dead.has(Trait::Poisonous) && !monster.resists(Resistance::Poison));
    return !harmful && monster.has(is_fodder(dead) ? Trait::Herbivore : Trait::Carnivore);
}

} // namespace

bool food_befriends(const Game& game, const Species& monster, const Item& food) {
    if (is_named_among(monster.name, {"monkey", "ape"}) && game[setting::bananas_befriend_apes]) {
        return food.is("banana");
    }
    if (monster.class_name == "unicorn or horse" && game[setting::horses_want_plants]) {
        const bool lichen = food.is("corpse") && food.species->name == "lichen";
        return monster.has(Trait::Domestic) && (lichen || food.kind->material == Material::Vegetable);
    }
    return monster.has(Trait::Domestic);
}

bool befriended_monster_eats(const Game& game, const Species& monster, const Item& food) {
    if (food.is("corpse")) {
        return eats_fresh_corpse(monster, *food.species);
    }
    if (food.is("tin")) {
        return monster.has(Trait::Metallivore);
    }
    // The game's table lists fruit, vegetables and globs up to the slime mold, and prepared food after it.
    const bool for_carnivores =
        food.kind->index > game.item("slime mold").index ||
        is_named_among(food.kind->name, {"tripe ration", "egg", "meatball", "meat stick", "meat ring",
                                         "huge chunk of meat", "enormous meatball"});
    return monster.has(for_carnivores ? Trait::Carnivore : Trait::Herbivore);
}

} // namespace farlook
