#include "model/mechanics/striking/melee_checks.h"

#include "model/mechanics/load.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/text/errors.h"

namespace farlook {
namespace {

void check_wielded(const Character& her, const Item& weapon, const Species& species) {
    const ItemClass item_class = weapon.kind->item_class;
    if (item_class == ItemClass::Potion || item_class == ItemClass::Venom || item_class == ItemClass::Ring ||
        item_class == ItemClass::Wand || weapon.is("egg") || weapon.is("cream pie") || weapon.is("mirror") ||
        weapon.is("expensive camera") || weapon.is("towel")) {
        throw Unsupported("weapon: Farlook does not know what a blow with the " + weapon.kind->name + " does",
                          "weapon");
    }
    if (weapon.kind->has(ItemFlag::TwoHanded) && is_weapon(*weapon.kind) && her.worn(Slot::Shield) != nullptr) {
        throw BadInput("weapon: the " + weapon.kind->name + " needs both hands, and you wear a shield", "weapon");
    }
    if (weapon.is("corpse") && weapon.species != nullptr && petrifies(*weapon.species)) {
        if (her.worn(Slot::Gloves) == nullptr && !her.has(Property::StoningResistance)) {
            throw BadInput("weapon: wielding that corpse without gloves turns you to stone", "weapon");
        }
        if (is_golem(species) && !species.resists(Resistance::Stoning)) {
            throw Unsupported("weapon: that corpse turns the " + species.name + " into a stone golem", "weapon");
        }
    }
}

} // namespace

void check_melee(const Character& her, const Species& species) {
    if (her.form() != nullptr || her.is(Condition::Riding)) {
        throw Unsupported("Farlook does not know the attacks of a hero who is polymorphed or riding");
    }
    if (encumbrance_of(her) >= Encumbrance::Overtaxed) {
        throw BadInput("you cannot do this now: you carry too much to fight");
    }
    if (her.weapon() != nullptr) {
        check_wielded(her, *her.weapon(), species);
    }
    if (her.second_weapon() != nullptr) {
        const std::string objection = her.weapon() == nullptr
                                          ? "a second weapon needs a first"
                                          : objection_to_pair(her, *her.weapon(), *her.second_weapon());
        if (!objection.empty()) {
            throw BadInput("offhand: " + objection, "offhand");
        }
    }
}

} // namespace farlook
