#include "model/rules/wands/used_wand.h"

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

} // namespace farlook::rules
