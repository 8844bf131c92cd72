#include "model/mechanics/duel/admission.h"

#include "model/game/word_title.h"
#include "model/mechanics/duel/pack_at_stake.h"
#include "model/mechanics/harm/level_drain.h"
#include "model/mechanics/load.h"
#include "model/mechanics/mauling/assault.h"
#include "model/mechanics/mauling/were.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/quarry.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/mechanics/striking/weapon_rolls.h"

namespace farlook {
namespace {

Phrase objection_to_passive(const Character& her, const Species& species, DamageKind kind) {
    switch (kind) {
    case DamageKind::Acid:
    case DamageKind::Fire:
    case DamageKind::Shock:
    case DamageKind::Rust:
    case DamageKind::Corrode:
        return {};
    case DamageKind::Cold:
        return her.has(Property::ColdResistance) ? Phrase() : tr("it feeds on your warmth and divides");
    case DamageKind::Paralyze:
        return her.has(Property::FreeAction) ||
                       (species.name == "floating eye" && (her.has(Property::Reflection) || !can_see(her, species)))
                   ? Phrase()
                   : tr("hitting it can paralyse you");
    case DamageKind::Stoning:
        return tr("its touch turns you to stone");
    default:
        return tr("hitting it has an effect of its own (%1)").arg(word_title(spelling(kind)));
    }
}

Phrase objection_to_effect(const Character& her, DamageKind kind) {
    switch (kind) {
    case DamageKind::Physical:
    case DamageKind::Fire:
    case DamageKind::Cold:
    case DamageKind::Shock:
    case DamageKind::Acid:
    case DamageKind::Poison:
    case DamageKind::PoisonDexterity:
    case DamageKind::PoisonConstitution:
    case DamageKind::Stick:
    case DamageKind::Wrap:
    case DamageKind::Rust:
    case DamageKind::Corrode:
    case DamageKind::Decay:
    case DamageKind::StealGold:
    case DamageKind::StealAmulet:
    case DamageKind::StealIntrinsic:
        return {};
    case DamageKind::Paralyze:
        return her.has(Property::FreeAction) ? Phrase() : tr("it can paralyse you");
    case DamageKind::Sleep:
        return her.has(Property::SleepResistance) ? Phrase() : tr("it can put you to sleep");
    case DamageKind::DrainLife:
        return resists_level_drain(her) ? Phrase() : tr("it drains levels");
    case DamageKind::Stoning:
        return tr("it can turn you to stone");
    case DamageKind::DrainIntelligence:
        return tr("it eats your brain");
    case DamageKind::Seduce:
        return tr("it seduces");
    case DamageKind::StealItem:
    case DamageKind::SeduceAndSteal:
        return tr("it steals and runs");
    default:
        return tr("its attack does more than damage (%1)").arg(word_title(spelling(kind)));
    }
}

Phrase objection_to_attack(const Character& her, const Species& species, const Attack& attack) {
    switch (attack.kind) {
    case AttackKind::Breath:
    case AttackKind::Spit:
        return {};
    case AttackKind::Spell:
        return tr("it casts spells");
    case AttackKind::Engulf:
        return tr("it engulfs you");
    case AttackKind::Gaze:
        return tr("it attacks with its gaze");
    case AttackKind::Explode:
    case AttackKind::DeathExplosion:
        return tr("it explodes");
    case AttackKind::Passive:
        return objection_to_passive(her, species, attack.damage);
    default:
        return objection_to_effect(her, attack.damage);
    }
}

bool drains_it(const Possession* weapon, const Game& game, const Species& species) {
    return weapon != nullptr && drains_life(*weapon) && !resists_draining(game, species);
}

/// What may take her weapon, her wits or her shape before the fight is over.
Phrase objection_to_what_looms(const Character& her, const Species& species) {
    if (her.is(Condition::SlipperyFingers)) {
        return tr("your weapon and rings are about to slip from your fingers");
    }
    if (her.hunger() >= Hunger::Weak) {
        return tr("you may faint from hunger");
    }
    if (her.has(Property::RestfulSleep) && !her.has(Property::SleepResistance)) {
        return tr("you may fall asleep");
    }
    const bool beast_looms =
        her.is(Condition::Lycanthropy) && !(threat_holds_the_beast_back(her.game()) && can_see(her, species));
    if ((beast_looms || her.has(Property::Polymorphitis)) && !her.has(Property::Unchanging)) {
        return tr("you may change form");
    }
    return her.is(Condition::Submerged) ? tr("you are under water") : Phrase();
}

Phrase objection_to_her(const Character& her, const Species& species) {
    if (her.form() != nullptr) {
        return tr("you are polymorphed");
    }
    if (her.is(Condition::Riding)) {
        return tr("your steed fights too");
    }
    if (drains_it(her.weapon(), her.game(), species) || drains_it(her.second_weapon(), her.game(), species)) {
        return tr("your weapon drains its levels");
    }
    if (her.weapon() != nullptr && her.weapon()->is("corpse")) {
        return tr("you wield a corpse");
    }
    if (her.is_stunned() || her.is_confused() || her.is(Condition::Nauseated) || is_helpless(her)) {
        return tr("you are not in command of yourself");
    }
    if (her.is(Condition::Stoning) || her.is(Condition::Sliming) || her.is(Condition::InLava) ||
        her.has(Property::Sickness) || her.has(Property::Strangulation)) {
        return tr("you are dying of something else");
    }
    return encumbrance_of(her) > Encumbrance::Stressed ? tr("fighting under your load wears you down")
                                                       : objection_to_what_looms(her, species);
}

} // namespace

Phrase objection_to_duel(const Character& her, const Monster& foe) {
    const Species& species = *foe.species;
    if (species.has(Trait::Were)) {
        return tr("it changes shape and summons help");
    }
    if (foe.is("black pudding") || foe.is("brown pudding") || foe.is("long worm")) {
        return tr("it can be cut in two");
    }
    if (foe.is("displacer beast")) {
        return tr("it changes places with you");
    }
    if (species.has(AttackKind::Spell)) {
        return tr("it casts spells");
    }
    for (const Attack& attack : species.attacks) {
        if (Phrase objection = objection_to_attack(her, species, attack); !objection.empty()) {
            return objection;
        }
    }
    if (foe.weapon &&
        (is_artifact(*foe.weapon, "Magicbane") || (drains_life(*foe.weapon) && !resists_level_drain(her)))) {
        return tr("its weapon does more than damage");
    }
    if (Phrase objection = objection_to_her_pack(her, foe); !objection.empty()) {
        return objection;
    }
    return foe.weapon && foe.weapon->is("corpse") ? tr("it wields a corpse") : objection_to_her(her, species);
}

} // namespace farlook
