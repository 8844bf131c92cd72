#include "model/mechanics/harm/defences.h"
#include "model/mechanics/harm/reverting.h"
#include "model/mechanics/striking/monster_kinds.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> cancellation_in_tenths{"defences/cancellation-stops-three-tenths-a-point"};
constexpr Setting<bool> protection_cancels{"defences/protection-adds-cancellation"};
} // namespace farlook::setting

namespace farlook {
namespace {

/// The level with which an item of that class attacks a monster. A spell, ItemClass::Spellbook, has her own.
int attack_level(const Character& her, ItemClass item_class) {
    switch (item_class) {
    case ItemClass::Wand:
        return 12;
    case ItemClass::Tool:
    case ItemClass::Weapon:
        return 10;
    case ItemClass::Scroll:
        return 9;
    case ItemClass::Potion:
        return 6;
    case ItemClass::Ring:
        return 5;
    default:
        return her.level();
    }
}

} // namespace

int magic_cancellation(const Character& her) {
    int cancellation = 0;
    for (const Possession& item : her.pack()) {
        if (item.worn && item.kind->item_class == ItemClass::Armor) {
            cancellation = std::max(cancellation, item.kind->magic_cancellation);
        }
    }
    if (!her.game()[setting::protection_cancels]) {
        return cancellation;
    }
    if (her.has_from_gear(Property::Protection)) {
        return std::min(cancellation + (her.wears("amulet of guarding") ? 2 : 1), 3);
    }
    return cancellation == 0 && (her.has_intrinsic(Property::Protection) || her.protection() > 0) ? 1 : cancellation;
}

bool negates(Dice& dice, const Game& game, int cancellation) {
    if (cancellation == 0) {
        return false;
    }
    const Why why{tr("Magic cancellation %1 stops the effect").arg(cancellation), "defences/cancellation"};
    return game[setting::cancellation_in_tenths] ? dice.chance(3L * cancellation, 10, why)
                                                 : dice.chance(49L * cancellation, 3L * 50, why);
}

Stoning stoning_of(const Character& her) {
    if (her.has(Property::StoningResistance)) {
        return Stoning::Resisted;
    }
    return her.form() != nullptr && is_golem(*her.form()) ? Stoning::BecomesStoneGolem : Stoning::TurnsToStone;
}

bool is_petrifying_corpse(const Item* item) {
    return item != nullptr && item->is("corpse") && item->species != nullptr && petrifies(*item->species);
}

Stoning petrify(Dice& dice, const Character& her, Fate& fate) {
    const Stoning stoning = stoning_of(her);
    if (fate.over()) {
        harm_own_body(her, fate, [&](const Character& own, Fate& body) { petrify(dice, own, body); });
    } else if (stoning == Stoning::TurnsToStone) {
        dice.note({tr("You turn to stone"), "defences/stoning"});
        dice.say("You turn to stone...", "died");
        die(dice, her, fate);
    }
    return stoning;
}

bool monster_resists(Dice& dice, const Character& her, const Species& species, int level, ItemClass item_class) {
    return dice.chance(species.magic_resistance, 100 + attack_level(her, item_class) - std::clamp(level, 1, 50),
                       {tr("The monster resists"), "defences/monster-resists"});
}

} // namespace farlook
