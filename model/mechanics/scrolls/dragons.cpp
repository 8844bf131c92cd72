#include "model/mechanics/scrolls/dragons.h"

namespace farlook {

bool is_dragon_scales(const ItemKind& kind) {
    return kind.is_dragon_armor() && kind.name.ends_with(" scales");
}

const ItemKind* mail_made_from(const Game& game, const ItemKind& scales) {
    return is_dragon_scales(scales) ? game.find_item(scales.name.substr(0, scales.name.size() - 1) + " mail") : nullptr;
}

const ItemKind* shield_made_from(const Game& game, const ItemKind& scales) {
    return is_dragon_scales(scales) ? game.find_item(scales.name.substr(0, scales.name.size() - 1) + " shield")
                                    : nullptr;
}

const ItemKind* scales_of(const Game& game, const Species& dragon) {
    return game.find_item(dragon.name + " scales");
}

const Species* dragon_of(const Game& game, const ItemKind& armor) {
    return armor.is_dragon_armor() ? game.find_monster(armor.name.substr(0, armor.name.rfind(" scale"))) : nullptr;
}

bool has_shuffled_name(const Species& species) {
    return species.traits.has_named(Term<Trait>::named("name-shuffled"));
}

bool is_colored_dragon(const Species& species) {
    return species.symbol == 'D' && (species.name.ends_with(" dragon") || has_shuffled_name(species)) &&
           !species.has(Generation::Unique);
}

} // namespace farlook
