#include "model/mechanics/mauling/handlers.h"

#include "model/mechanics/harm/pack_shield.h"
#include "model/mechanics/mauling/settings.h"

namespace farlook {
namespace {

bool form_perishes(const Character& her, DamageKind kind) {
    switch (kind) {
    case DamageKind::Fire:
        return her.form_is("paper golem") || her.form_is("straw golem");
    case DamageKind::Rust:
        return her.form_is("iron golem");
    case DamageKind::Decay:
        return her.form_is("wood golem") || her.form_is("leather golem");
    default:
        return false;
    }
}

/// With no armor it tries one of five places, of which only the two rings can be drained.
const Possession* pick_ring(Assault& assault) {
    std::vector<Option<const Possession*>> places{{5, nullptr, tr("nothing")}};
    for (const Possession& item : assault.her().pack()) {
        if (item.worn && item.kind->item_class == ItemClass::Ring) {
            --places.front().weight;
            places.push_back({1, &item, item.kind->name});
        }
    }
    return assault.dice.pick(places, {tr("Which ring"), "mauling/disenchant"});
}

} // namespace

bool resists_element(const Character& her, DamageKind kind) {
    return her.has(resistance_against(kind));
}

void expose_pack(Assault& assault, const Exposure& exposure) {
    if (!assault.it.only_wounds) {
        assault.got.add(Affliction::ItemLost, assault.it.destroy(assault.dice, assault.health.fate, exposure).any());
    } else if (assault.it.bursting) {
        assault.hurt(assault.it.bursting(assault.dice, exposure));
    }
}

bool pack_feels_damage(const Assailant& it, DamageKind kind) {
    return (!it.only_wounds || it.bursting) && it.destroy.depends_on_damage() && !it.destroy.at_risk(kind).empty();
}

void erode_her_armor(Assault& assault, Erosion erosion) {
    if (!assault.it.only_wounds) {
        erode_armor(assault.dice, assault.her(), assault.footing.wear, erosion);
        assault.got.add(Affliction::ArmorEroded, assault.footing.wear.eroded());
    }
}

Wound scorch(Assault& assault) {
    const DamageKind kind = assault.attack.damage;
    assault.dice.note({{},
                       kind == DamageKind::Fire   ? "mauling/fire"
                       : kind == DamageKind::Cold ? "mauling/cold"
                                                  : "mauling/shock"});
    if (!assault.gets_through()) {
        return Wound::None;
    }
    if (form_perishes(assault.her(), kind)) {
        assault.destroy_form();
        return Wound::None;
    }
    const bool resisted = resists_element(assault.her(), kind);
    if (!pack_feels_damage(assault.it, kind)) {
        expose_pack(assault, Exposure::to_monster(kind, 0, assault.it.level));
        return resisted ? Wound::None : Wound::Full;
    }
    const int damage = roll_attack_dice(assault);
    expose_pack(assault, Exposure::to_monster(kind, damage, assault.it.level));
    assault.hurt(resisted ? 0 : soften(assault, damage));
    return Wound::None;
}

Wound splash(Assault& assault) {
    const bool burns = !assault.it.cancelled() && !assault.her().has(Property::AcidResistance) &&
                       assault.dice.one_in(3, {tr("The acid burns you"), "mauling/acid"});
    return burns ? Wound::Full : Wound::None;
}

Wound corrode(Assault& assault) {
    const DamageKind kind = assault.attack.damage;
    assault.dice.note({{}, "mauling/erode"});
    if (assault.it.cancelled()) {
        return Wound::Full;
    }
    if (form_perishes(assault.her(), kind)) {
        assault.destroy_form();
        return Wound::None;
    }
    erode_her_armor(assault, kind == DamageKind::Rust    ? Erosion::Rust
                             : kind == DamageKind::Decay ? Erosion::Rot
                                                         : Erosion::Corrode);
    return Wound::Full;
}

Wound disenchant(Assault& assault) {
    if (!assault.gets_through()) {
        return Wound::Full;
    }
    const Possession* item = pick_armor(assault.dice, assault.her(), assault.footing.wear);
    if (item == nullptr && assault.game()[setting::disenchants_rings]) {
        item = pick_ring(assault);
    }
    assault.got.add(Affliction::Disenchanted,
                    item != nullptr && item->enchantment > 0 &&
                        assault.dice.chance(item->artifact != nullptr ? 10 : 90, 100,
                                            {tr("It loses a point of enchantment"), "mauling/disenchant"}));
    return Wound::Full;
}

} // namespace farlook
