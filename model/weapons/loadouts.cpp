#include "model/weapons/loadouts.h"

#include "model/mechanics/striking/weapon_kinds.h"
#include "model/reading/items/item_line.h"
#include "model/text/strings.h"

#include <algorithm>
#include <utility>

namespace farlook::weapons {
namespace {

bool is_melee_weapon(const ItemKind& kind) {
    return is_weapon(kind) && !is_polearm(kind) && !kind.has(ItemFlag::Launcher) && !kind.has(ItemFlag::Ammunition) &&
           !kind.has(ItemFlag::Missile);
}

Item unwielded(Item item) {
    item.wielded = false;
    item.quantity = 1;
    return item;
}

/// An artifact goes by its name alone.
std::string short_name(Item item) {
    const Artifact* artifact = std::exchange(item.artifact, nullptr);
    const std::string text = replaced(item_text(item), "uncursed ", "");
    return artifact == nullptr ? text : replaced(text, item.kind->name, artifact->name);
}

} // namespace

std::string Loadout::name() const {
    return !first ? "bare hands" : short_name(*first) + (second ? " and " + short_name(*second) : "");
}

bool Loadout::needs_both_hands() const {
    return second || (first && is_weapon(*first->kind) && first->kind->has(ItemFlag::TwoHanded));
}

Loadout present_loadout(const Character& her) {
    const auto held = [](const Item* item) { return item == nullptr ? std::nullopt : std::optional(unwielded(*item)); };
    return {held(her.weapon()), held(her.second_weapon())};
}

std::vector<Item> her_weapons(const Character& her) {
    std::vector<Item> weapons;
    for (const Possession& item : her.pack()) {
        if (is_melee_weapon(*item.kind)) {
            weapons.push_back(unwielded(item));
        }
    }
    return weapons;
}

std::vector<Item> all_weapons(const Game& game) {
    std::vector<Item> weapons;
    for (const ItemKind& kind : game.items()) {
        if (is_melee_weapon(kind)) {
            weapons.push_back({.kind = &kind});
        }
    }
    for (const Artifact& artifact : game.artifacts()) {
        if (const ItemKind& kind = game.item(artifact.base_item); is_melee_weapon(kind)) {
            weapons.push_back({.kind = &kind, .artifact = &artifact});
        }
    }
    return weapons;
}

Character armed_with(const Character& her, const Loadout& loadout) {
    const bool both_hands = loadout.needs_both_hands();
    return her.with([&](CharacterSheet& sheet) {
        for (Possession& item : sheet.pack) {
            item.wielded = item.offhand = item.alternate = false;
            item.worn = item.worn && !(both_hands && item.kind->slot == Slot::Shield);
        }
        // One of her own is taken up, so that its weight does not count twice.
        const auto take_up = [&](const Item& weapon) -> Possession& {
            const auto own = std::ranges::find_if(
                sheet.pack, [&](const Possession& item) { return !item.wielded && unwielded(item) == weapon; });
            return own != sheet.pack.end() ? *own : sheet.pack.emplace_back(Possession{weapon});
        };
        if (loadout.first) {
            take_up(*loadout.first).wielded = true;
        }
        if (loadout.second) {
            take_up(*loadout.second).offhand = true;
        }
    });
}

} // namespace farlook::weapons
