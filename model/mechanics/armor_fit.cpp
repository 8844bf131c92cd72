#include "model/mechanics/armor_fit.h"

#include "model/mechanics/harm/bodies.h"

#include <algorithm>
#include <array>

namespace farlook::setting {
constexpr Setting<bool> cloaks_come_undone{"polymorph-in-armor/cloaks-come-undone"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool slips_out_of_armor(const Species& form) {
    return whirls(form) || form.size <= Size::Small || is_bodiless(form);
}

bool bursts_armor(const Species& form) {
    return form.size >= Size::Large || !form.has(Trait::Humanoid) || form.name == "marilith" ||
           form.name == "winged gargoyle";
}

/// In the games where a cloak comes undone, a mummy wrapping also stretches over most humanoids.
bool fits_wrapping(const Species& form) {
    return form.has(Trait::Humanoid) && form.size >= Size::Small && form.size <= Size::Huge && !is_bodiless(form) &&
           form.symbol != 'C' && form.name != "winged gargoyle" && form.name != "marilith";
}

ArmorFate fate_on_torso(const Game& game, const Species& form, const ItemKind& piece) {
    const bool undone = piece.slot == Slot::Cloak && game[setting::cloaks_come_undone];
    const bool wrapping = piece.name == "mummy wrapping";
    if ((undone && wrapping && fits_wrapping(form)) || (form.name == "hobbit" && piece.name == "elven mithril-coat")) {
        return ArmorFate::Worn;
    }
    if (slips_out_of_armor(form)) {
        return ArmorFate::Dropped;
    }
    if (!bursts_armor(form)) {
        return ArmorFate::Worn;
    }
    return undone && !wrapping ? ArmorFate::Dropped : ArmorFate::Destroyed;
}

bool is_horned(const Species& form) {
    constexpr std::array<std::string_view, 8> horned{"horned devil",  "minotaur",     "Asmodeus",      "balrog",
                                                     "white unicorn", "gray unicorn", "black unicorn", "ki-rin"};
    return std::ranges::find(horned, form.name) != horned.end();
}

} // namespace

ArmorFate fate_in_form(const Game& game, const Species& form, const ItemKind& piece) {
    if (piece.slot == Slot::Suit || piece.slot == Slot::Cloak || piece.slot == Slot::Shirt) {
        return fate_on_torso(game, form, piece);
    }
    const bool soft = piece.material == Material::Cloth || piece.material == Material::Leather;
    const bool falls = form.has(Trait::NoHands) || form.size == Size::Tiny ||
                       (piece.slot == Slot::Helmet && is_horned(form) && !soft) ||
                       (piece.slot == Slot::Boots && (form.has(Trait::Slithy) || form.symbol == 'C'));
    return falls ? ArmorFate::Dropped : ArmorFate::Worn;
}

std::string_view armor_fate_name(ArmorFate fate) {
    static constexpr std::string_view names[] = {"worn", "embedded", "dropped", "destroyed"};
    return names[static_cast<std::size_t>(fate)];
}

ArmorFate suit_in_form(Dice& dice, const Game& game, const Species& form, const ItemKind& suit) {
    const ArmorFate fate = fate_in_form(game, form, suit);
    if (fate == ArmorFate::Dropped) {
        dice.note({tr("A small, whirling or bodiless form slips out of armor"), "polymorph-in-armor/slip"});
        dice.say("Your armor falls around you!");
    } else if (fate == ArmorFate::Destroyed) {
        dice.note({tr("A large or ill-fitting form bursts armor"), "polymorph-in-armor/burst"});
        dice.say("You break out of your armor!");
    } else {
        dice.note({tr("The new form fits the armor"), "polymorph-in-armor/burst"});
    }
    return fate;
}

ArmorFate piece_on_dragon(Dice& dice, const Game& game, const Species& dragon, const ItemKind& piece) {
    const ArmorFate fate = fate_in_form(game, dragon, piece);
    if (piece.slot == Slot::Shirt) {
        dice.note({tr("A dragon's body tears a shirt"), "polymorph-in-armor/shirt"});
        dice.say("Your shirt rips to shreds!");
    } else if (piece.slot != Slot::Cloak) {
        dice.note({tr("A form without hands drops helmet, gloves, shield and boots"), "polymorph-in-armor/no-hands"});
    } else {
        dice.note({fate == ArmorFate::Dropped ? tr("The cloak comes undone and falls")
                                              : tr("A dragon's body tears the cloak"),
                   "polymorph-in-armor/cloak"});
    }
    return fate;
}

} // namespace farlook
