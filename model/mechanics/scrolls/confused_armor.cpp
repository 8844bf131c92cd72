#include "model/mechanics/scrolls/confused_armor.h"

#include "model/mechanics/scrolls/dragons.h"

namespace farlook::setting {
constexpr Setting<Words> unproofable_materials{"enchant-armor/unproofable-materials"};
constexpr Setting<Words> unproofable_artifacts{"enchant-armor/unproofable-artifacts"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool is_unproofable(const ArmorReading& reading, const ItemKind& kind) {
    const Game& game = *reading.game;
    const std::string material = reading.material.empty() ? kind.material.text() : std::string(reading.material);
    return game.lists(setting::unproofable_materials, material) ||
           (reading.artifact != nullptr && game.lists(setting::unproofable_artifacts, reading.artifact->name));
}

} // namespace

void erodeproof_armor(Dice& dice, const ArmorReading& reading, Enchanted& armor) {
    if (is_unproofable(reading, *armor.kind)) {
        dice.note({tr("This material cannot be erodeproofed"), "enchant-armor/unproofable"});
        armor.erodeproof = false;
        return;
    }
    dice.note({tr("Read while confused, the scroll only gives or takes erodeproofing"), "enchant-armor/confused"});
    armor.erodeproof = !reading.cursed();
    if (armor.erodeproof) {
        const char* covering = armor.kind->slot == Slot::Shield ? "layer!" : "shield!";
        dice.say(your_item(*armor.kind) + " is covered by a shimmering golden " + covering, "erodeproofed");
    } else {
        dice.say(your_item(*armor.kind) + " is covered by a mottled black glow!");
    }
}

void erodeproof_or_make_shield(Dice& dice, const ArmorReading& reading, Enchanted& armor) {
    const ItemKind* shield = shield_made_from(*reading.game, *armor.kind);
    if (shield == nullptr) {
        erodeproof_armor(dice, reading, armor);
        return;
    }
    dice.assume(tr("You can wear a shield, so that any further scroll finds it."));
    dice.note({tr("Read while confused, any scroll turns scales into a shield"), "enchant-armor/shield"});
    dice.say(your_item(*armor.kind) + " merges and hardens!", "became-shield");
    armor.harden_into(*shield, reading.scroll);
    armor.erodeproof = !reading.cursed();
}

} // namespace farlook
