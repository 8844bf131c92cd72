#include "model/mechanics/mauling/handlers.h"

#include "model/mechanics/hands.h"
#include "model/mechanics/load.h"
#include "model/mechanics/mauling/settings.h"
#include "model/mechanics/striking/monster_kinds.h"

#include <algorithm>

namespace farlook {
namespace {

/// What must come off before that can.
const Possession* outermost_over(const Character& her, const Possession* item) {
    const Possession* gloves = her.worn(Slot::Gloves);
    if (item->worn && item->kind->item_class == ItemClass::Ring && gloves != nullptr &&
        her.game()[setting::careful_thieves]) {
        item = gloves;
    }
    if (item == gloves && her.weapon() != nullptr) {
        return her.weapon();
    }
    return item == her.worn(Slot::Suit) || item == her.worn(Slot::Shirt) ? Wear().on_torso(her) : item;
}

std::vector<Option<const Possession*>> loot_of(const Character& her) {
    std::vector<Option<const Possession*>> loot;
    for (const Possession& item : her.pack()) {
        if (!item.embedded && (&item != her.worn(Slot::Cloak) || her.worn(Slot::Suit) == nullptr)) {
            loot.push_back({item.worn ? 5 : 1, outermost_over(her, &item), item.kind->name});
        }
    }
    return loot;
}

bool animal_takes(Assault& assault, const Possession& item) {
    const Character& her = assault.her();
    const Species& thief = assault.it.species();
    constexpr long human_weight = 1450;
    const long capacity = 1000L * thief.weight / human_weight / 2;
    const bool stuck = (item.cursed() && (item.worn || item.wielded || item.offhand || item.is("leash"))) ||
                       (item.worn && item.kind->item_class == ItemClass::Ring &&
                        assault.game()[setting::careful_thieves] && ring_is_stuck(her, item));
    const bool deadly =
        item.is("corpse") && item.species != nullptr && (petrifies(*item.species) || is_rider(*item.species));
    if (stuck || deadly || possession_weight(assault.game(), item) > capacity) {
        return false;
    }
    return !item.worn || item.kind->item_class != ItemClass::Armor || item.kind->delay == 0 ||
           assault.dice.one_in(10, {tr("It has the patience to pull that off"), "mauling/theft"});
}

bool has_coveted_item(const Character& her) {
    return std::ranges::any_of(her.pack(), [&](const Possession& item) {
        const bool quest = item.artifact != nullptr && item.artifact->quest &&
                           (her.game()[setting::steals_any_quest_artifact] || item.artifact->role == her.role().name);
        return quest || item.kind->has(ItemFlag::Unique);
    });
}

} // namespace

Wound steal_gold(Assault& assault) {
    const Character& her = assault.her();
    assault.dice.note({{}, "mauling/gold"});
    assault.got.add(Affliction::StolenFrom, !assault.it.only_wounds && !assault.it.cancelled() && her.gold() > 0 &&
                                                body_of(her).symbol != assault.it.species().symbol);
    return Wound::Full;
}

Wound steal_item(Assault& assault) {
    const Character& her = assault.her();
    Dice& dice = assault.dice;
    const bool animal = assault.it.species().has(Trait::Animal);
    dice.note({{}, "mauling/charm"});
    if (assault.it.cancelled()) {
        assault.footing.over = !animal && dice.chance(2, 3, {tr("It gives up and vanishes"), "mauling/charm"});
        return assault.footing.over ? Wound::None : Wound::Full;
    }
    const auto loot = loot_of(her);
    const bool kindred =
        !animal && (body_of(her).has(DamageKind::SeduceAndSteal) || body_of(her).has(DamageKind::Seduce));
    if (loot.empty() || kindred) {
        assault.footing.over = true;
        return Wound::None;
    }
    const Why why{tr("What it goes for"), "mauling/theft"};
    const auto too_big = [&] {
        return dice.pick(loot, why)->is("boulder") && assault.game()[setting::careful_thieves];
    };
    const bool taken = dice.merge({tr("It gets something"), why.source}, [&] {
        if (animal) {
            const Possession* item = dice.pick(loot, why);
            const bool again = item->is("boulder") && assault.game()[setting::careful_thieves];
            return animal_takes(assault, again ? *dice.pick(loot, why) : *item);
        }
        if (her.carried("boulder") == nullptr || !too_big()) {
            return true;
        }
        return !too_big();
    });
    assault.got.add(Affliction::StolenFrom, taken);
    assault.footing.over =
        taken || dice.one_in(static_cast<long>(her.pack().size()) / 5 + 2, {tr("It runs off"), why.source});
    return assault.footing.over ? Wound::None : Wound::Full;
}

Wound steal_amulet(Assault& assault) {
    if (!assault.it.only_wounds && has_coveted_item(assault.her()) &&
        assault.dice.one_in(20, {tr("It steals what it covets"), "mauling/amulet"})) {
        assault.got.add(Affliction::StolenFrom);
        assault.footing.apart =
            assault.it.species().has(Trait::Teleports) && assault.game()[setting::distance_ends_blows];
    }
    return Wound::Full;
}

} // namespace farlook
