#include "model/mechanics/striking/melee_checks.h"

#include "model/mechanics/harm/defences.h"
#include "model/mechanics/load.h"
#include "model/mechanics/striking/monster_health.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/natural_blow.h"
#include "model/mechanics/striking/quarry.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/text/errors.h"

#include <algorithm>

namespace farlook {
namespace {

void check_wielded(const Character& her, const Item& weapon, const Species& species) {
    const ItemClass item_class = weapon.kind->item_class;
    if (item_class == ItemClass::Potion || item_class == ItemClass::Venom || item_class == ItemClass::Ring ||
        item_class == ItemClass::Wand || weapon.is("egg") || weapon.is("cream pie") || weapon.is("mirror") ||
        weapon.is("expensive camera") || weapon.is("towel")) {
        throw Unsupported("weapon", tr("Farlook does not know what a blow with the %1 does").arg(weapon.kind->name),
                          "weapon");
    }
    if (weapon.kind->has(ItemFlag::TwoHanded) && is_weapon(*weapon.kind) && her.worn(Slot::Shield) != nullptr) {
        throw BadInput("weapon", tr("the %1 needs both hands, and you wear a shield").arg(weapon.kind->name), "weapon");
    }
    if (weapon.artifact != nullptr && weapon.artifact->has(ArtifactFlag::Beheads) && is_inside(her, species)) {
        throw Unsupported("weapon", tr("Farlook does not know what %1 does from inside").arg(weapon.artifact->name),
                          "weapon");
    }
    if (is_petrifying_corpse(&weapon)) {
        if (her.worn(Slot::Gloves) == nullptr && !her.has(Property::StoningResistance)) {
            throw BadInput("weapon", tr("wielding that corpse without gloves turns you to stone"), "weapon");
        }
        if (is_golem(species) && !species.resists(Resistance::Stoning)) {
            throw Unsupported("weapon", tr("that corpse turns the %1 into a stone golem").arg(species.name), "weapon");
        }
    }
}

bool is_made_in_melee(const Attack& attack) {
    using enum AttackKind;
    const AttackKind kind = attack.kind;
    return kind != Passive && kind != DeathExplosion && kind != Breath && kind != Spit && kind != Gaze && kind != Spell;
}

/// Whether `natural_effect` has all that it does to that monster.
bool has_known_effect(const Character& her, const Monster& foe, const Attack& attack) {
    using enum DamageKind;
    const Species& species = *foe.species;
    const bool alone = std::ranges::count_if(her.form()->attacks, is_made_in_melee) == 1;
    switch (static_cast<DamageKind>(attack.damage)) {
    case Fire: // These two heal it.
        return alone || !foe.is("iron golem");
    case Shock:
        return alone || !foe.is("flesh golem");
    case Stoning:
        return !is_golem(species) || species.resists(Resistance::Stoning);
    case DrainIntelligence:
        return !foe.is("green slime") && (!(is_rider(species) || foe.is("Medusa")) || !brains_are_flesh(her.game()));
    case Seduce:
    case SeduceAndSteal:
        return !foe.is(MonsterStatus::Asleep);
    case Sleep:
        return alone;
    case Cold:
    case Acid:
    case Poison:
    case PoisonDexterity:
    case PoisonConstitution:
    case DrainLife:
    case Paralyze:
    case Stick:
    case Slow:
    case Confuse:
    case Disenchant:
    case Rust:
    case Decay:
    case Corrode:
    case DrainEnergy:
    case StealGold:
    case StealItem:
        return true;
    default:
        return is_physical_in_a_form(attack.damage);
    }
}

void check_form_attacks(const Character& her, const Monster& foe) {
    const Species& form = *her.form();
    if (std::ranges::all_of(form.attacks, [](const Attack& attack) {
            return attack.kind == AttackKind::Passive || attack.kind == AttackKind::DeathExplosion;
        })) {
        throw BadInput(tr("you cannot do this now"), tr("your form has no way to attack"), {});
    }
    if (her.weapon() != nullptr && (form.has(Trait::NoHands) || size_number(form) == 0)) {
        throw BadInput("weapon", tr("your form cannot wield one"), "weapon");
    }
    for (const Attack& attack : form.attacks) {
        const bool special = attack.kind == AttackKind::Engulf || attack.kind == AttackKind::Explode ||
                             (attack.kind == AttackKind::Hug && form.name == "rope golem") ||
                             (attack.kind == AttackKind::Kick && her.is(Condition::Trapped)) ||
                             is_on_its_own_plane(her, form);
        if (is_made_in_melee(attack) && (special || !has_known_effect(her, foe, attack))) {
            throw Unsupported(tr("Farlook does not know what your form's attack (%1) on the %2 does, to it or to you")
                                  .arg(attack.text())
                                  .arg(foe.species->name));
        }
    }
}

} // namespace

void check_melee(const Character& her, const Monster& foe) {
    if (her.form() != nullptr) {
        check_form_attacks(her, foe);
    }
    if (encumbrance_of(her) >= Encumbrance::Overtaxed) {
        throw BadInput(tr("you cannot do this now"), tr("you carry too much to fight"), {});
    }
    if (encumbrance_of(her) == Encumbrance::Strained && her.hit_points() == 1) {
        throw BadInput(tr("you cannot do this now"), tr("the strain would most likely make you pass out"), {});
    }
    if (her.weapon() != nullptr) {
        check_wielded(her, *her.weapon(), *foe.species);
    }
    if (her.second_weapon() != nullptr) {
        const Phrase objection = her.weapon() == nullptr ? tr("a second weapon needs a first")
                                                         : objection_to_pair(her, *her.weapon(), *her.second_weapon());
        if (!objection.empty()) {
            throw BadInput("offhand", objection, "offhand");
        }
    }
}

} // namespace farlook
