#include "model/mechanics/armor_fit.h"

#include "model/mechanics/harm/bodies.h"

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

} // namespace

bool can_wear_suit(const Species& form) {
    return !slips_out_of_armor(form) && !bursts_armor(form);
}

std::string_view armor_fate_name(ArmorFate fate) {
    static constexpr std::string_view names[] = {"worn", "embedded", "dropped", "destroyed"};
    return names[static_cast<std::size_t>(fate)];
}

ArmorFate suit_in_form(Dice& dice, const Species& form) {
    if (slips_out_of_armor(form)) {
        dice.note({tr("A small, whirling or bodiless form slips out of armor"), "polymorph-in-armor/slip"});
        dice.say("Your armor falls around you!");
        return ArmorFate::Dropped;
    }
    if (bursts_armor(form)) {
        dice.note({tr("A large or ill-fitting form bursts armor"), "polymorph-in-armor/burst"});
        dice.say("You break out of your armor!");
        return ArmorFate::Destroyed;
    }
    dice.note({tr("The new form fits the armor"), "polymorph-in-armor/burst"});
    return ArmorFate::Worn;
}

ArmorFate piece_on_dragon(Dice& dice, const Game& game, const ItemKind& piece) {
    if (piece.slot == Slot::Shirt) {
        dice.note({tr("A dragon's body tears a shirt"), "polymorph-in-armor/shirt"});
        dice.say("Your shirt rips to shreds!");
        return ArmorFate::Destroyed;
    }
    if (piece.slot != Slot::Cloak) {
        dice.note({tr("A form without hands drops helmet, gloves, shield and boots"), "polymorph-in-armor/no-hands"});
        return ArmorFate::Dropped;
    }
    if (game[setting::cloaks_come_undone] && piece.name != "mummy wrapping") {
        dice.note({tr("The cloak comes undone and falls"), "polymorph-in-armor/cloak"});
        return ArmorFate::Dropped;
    }
    dice.note({tr("A dragon's body tears the cloak"), "polymorph-in-armor/cloak"});
    return ArmorFate::Destroyed;
}

} // namespace farlook
