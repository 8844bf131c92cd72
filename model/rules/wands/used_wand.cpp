#include "model/rules/wands/used_wand.h"
#include "model/mechanics/generation/new_item.h"

#include <utility>

namespace farlook::rules {

Parameter used_wand_parameter(std::string example) {
    return parameter::item("item", tr("Wand"), [](const ItemKind& kind) { return kind.item_class == ItemClass::Wand; })
        .required(std::move(example));
}

Possession used_wand(const Given& given) {
    constexpr int most_charges = 99;
    Possession wand = given.item();
    if (wand.kind->item_class != ItemClass::Wand) {
        Given::refuse("item", tr("this is no wand; try 'wand of fire (0:4)'"));
    }
    if (!wand.charges_known || wand.charges > most_charges) {
        Given::refuse("item",
                      tr("give the wand's recharges and charges (up to 99), as in '%1 (0:2)'").arg(wand.kind->name));
    }
    return wand;
}

Possession wand_to_use(const Given& given) {
    Possession wand = given.item();
    if (wand.charges_known || wand.kind->item_class != ItemClass::Wand) {
        return used_wand(given);
    }
    wand.charges = most_wand_charges(given.her().game(), *wand.kind);
    return wand;
}

Phrase fully_charged(const Item& wand) {
    return wand.cursed() ? tr("It has a charge left. If it explodes, it is as full as such a wand can be.")
                         : tr("It has a charge left.");
}

} // namespace farlook::rules
