#include "model/rules/water/load.h"

#include <algorithm>

namespace farlook::rules {
namespace {

/// The games' number for a size, from 0.
long size_number(const Species& species) {
    return species.size == Size::Gigantic
               ? 7
               : static_cast<long>(static_cast<Size>(species.size)) - static_cast<long>(Size::Tiny);
}

} // namespace

bool can_be_shed(const Item& item) {
    const ItemKind& kind = *item.kind;
    if (item.worn && kind.slot != Slot::None) {
        return !item.cursed() && (kind.slot == Slot::Helmet || kind.slot == Slot::Shield);
    }
    const bool welds = kind.item_class == ItemClass::Weapon || kind.has(ItemFlag::WeaponTool) ||
                       kind.item_class == ItemClass::Ball || kind.item_class == ItemClass::Chain ||
                       item.is("tin opener");
    return !item.cursed() || !(item.is("loadstone") || (item.wielded && welds));
}

int carrying_strength(int strength, int percentile) {
    if (strength == 18 && percentile > 0) {
        return 19 + (18 + percentile) / 50;
    }
    return strength > 18 ? std::max(strength, 21) : strength;
}

int strong_form_strength(const Game& game, const Species& form) {
    int percentile = 100;
    if (game.flag("load/form-strength-follows-race")) {
        const bool lesser_orc = form.has(Trait::Orc) && form.name != "Uruk-hai" && form.name != "orc-captain";
        for (const auto& [applies, race] : {std::pair{lesser_orc, "orc"},
                                            {form.has(Trait::Elf), "elf"},
                                            {form.has(Trait::Dwarf), "dwarf"},
                                            {form.has(Trait::Gnome), "gnome"}}) {
            percentile = applies ? game.race(race).maximum_attributes.at(0) - 18 : percentile;
        }
    }
    return carrying_strength(18, percentile);
}

long carrying_capacity(const Game& game, int strength, int constitution, const Species* form, int wounded_legs) {
    constexpr long most = 1000;
    constexpr long human_weight = 1450;
    long capacity = 25L * (strength + constitution) + 50;
    if (form != nullptr && form->symbol == 'n') {
        capacity = most;
    } else if (form != nullptr && form->weight == 0) {
        capacity = capacity * size_number(*form) / 2;
    } else if (form != nullptr && (!form->has(Trait::Strong) || form->weight > human_weight)) {
        capacity = capacity * form->weight / human_weight;
    }
    return std::max(std::min(capacity, most) - 100L * wounded_legs, long{game.number("load/least-capacity")});
}

} // namespace farlook::rules
