#include "model/mechanics/hands.h"
#include "model/mechanics/harm/wear.h"
#include "model/mechanics/materials.h"
#include "model/mechanics/reading/recital.h"
#include "model/mechanics/scrolls/armor_steps.h"
#include "model/mechanics/scrolls/lost_gloves.h"
#include "model/mechanics/scrolls/weapon_enchanting.h"
#include "model/mechanics/striking/weapon_kinds.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> armor_decays{"read-scroll/armor-decays"};
constexpr Setting<bool> enchant_weapon_reaches_other_things{"read-scroll/enchant-weapon-reaches-other-things"};
} // namespace farlook::setting

namespace farlook {
namespace {

void note_wear(Recital& on, const Wear& wear) {
    for (const auto& [before, after] : wear.changed) {
        on.note_change(*before, after);
    }
    on.result.add(ScrollEffect::ArmorDestroyed, !wear.destroyed.empty());
    if (wear.destroyed.contains(on.her.worn(Slot::Gloves))) {
        lose_gloves(on.dice, on.her, on.result.fate);
    }
}

/// What a scroll that is not cursed does in games where armor decays.
void decay_or_disintegrate(Recital& on, Wear& wear, const Possession& piece) {
    const auto pieces = std::ranges::count_if(
        on.her.pack(), [](const Possession& item) { return item.worn && item.kind->item_class == ItemClass::Armor; });
    if (on.blessed() && pieces > 1) {
        on.dice.assume(tr("You let the game pick the piece to destroy."));
        disintegrate(on.dice, wear, piece);
    } else if (!on.blessed() || !piece.cursed() || !disintegrate(on.dice, wear, piece)) {
        decay_armor(on.dice, on.her, wear);
    }
}

} // namespace

void scroll_of_enchant_armor(Recital& on) {
    Wear wear;
    const Possession* piece = pick_armor(on.dice, on.her, wear);
    if (piece == nullptr) {
        on.dice.say("Your skin glows then fades.");
        return;
    }
    const ArmorSteps steps = ArmorSteps::of(on.game());
    const ArmorReading reading = steps.reading_for(on.her, on.scroll.curse_status, *piece);
    const Enchanted end = steps.read_many(on.dice, reading, Enchanted::from(*piece), 1, on.confused());
    if (end.gone()) {
        wear.destroyed.insert(piece);
    } else {
        wear.change(*piece, end.applied_to(*piece));
        on.result.add(ScrollEffect::Hardened, end.changed_kind);
    }
    note_wear(on, wear);
}

void scroll_of_destroy_armor(Recital& on) {
    const Why why{tr("Read while confused, the scroll takes erodeproofing, or gives it if cursed"),
                  "read-scroll/destroy-armor"};
    Wear wear;
    const Possession* piece = pick_armor(on.dice, on.her, wear);
    if (piece == nullptr) {
        on.dice.say(on.confused() ? "Your bones itch." : "Your skin itches.");
        return;
    }
    Item after = *piece;
    if (on.confused()) {
        on.dice.note(why);
        after.erodeproof = on.cursed();
        wear.change(*piece, after);
    } else if (on.cursed() && piece->cursed()) {
        after.enchantment -= after.enchantment >= -6 ? 1 : 0;
        wear.change(*piece, after);
        on.result.add(ScrollEffect::Stunned);
        on.result.turns = on.dice.uniform(10, 19, {tr("Turns for which two curses together stun you"), why.source});
    } else if (!on.cursed() && on.game()[setting::armor_decays]) {
        decay_or_disintegrate(on, wear, *piece);
    } else {
        disintegrate(on.dice, wear, *piece);
    }
    note_wear(on, wear);
}

void scroll_of_enchant_weapon(Recital& on) {
    const Possession* held = on.her.weapon();
    if (held == nullptr) {
        on.dice.say(on.cursed() ? "Your hands itch." : "Your hands twitch.");
        return;
    }
    const bool reaches_more = on.game()[setting::enchant_weapon_reaches_other_things];
    const bool enchantable = is_weapon(*held->kind);
    const bool proofs =
        enchantable || (reaches_more && erosion_matters(*held->kind) && held->kind->item_class != ItemClass::Armor);
    const WeaponEnchanting scroll(on.game(), held->artifact, on.scroll.curse_status);
    Enchanted end = Enchanted::from(*held);
    if (on.confused() && proofs) {
        end = scroll.read_confused(on.dice, end);
    } else if (enchantable) {
        end = scroll.read(on.dice, end);
    } else if (reaches_more && !on.cursed() && would_weld(*held)) {
        on.dice.note({tr("The scroll frees your hand of what is no weapon"), "enchant-weapon/rule"});
        end.uncurse();
    }
    on.result.add(ScrollEffect::WeaponDestroyed, end.gone());
    if (!end.gone()) {
        on.note_change(*held, end.applied_to(*held));
        on.result.add(on.cursed() ? ScrollEffect::Dulled : ScrollEffect::Hardened, end.changed_kind);
    }
}

} // namespace farlook
