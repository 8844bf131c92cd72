#include "model/threats/hazards.h"

#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/passive_harm.h"

#include <algorithm>
#include <optional>

namespace farlook::threats {
namespace {

using Gravity = Hazard::Gravity;

std::optional<Hazard> passive_hazard(const Species& species, const Attack& attack, int level) {
    const int most = passive_dice(attack, level) * attack.sides;
    const auto wound = [&](const Phrase& what, Property resistance) {
        return Hazard{what.arg(most), Gravity::Lasting, {resistance}};
    };
    switch (attack.damage) {
    case DamageKind::Paralyze:
        if (species.name == "floating eye") {
            return Hazard{tr("attacking it in melee can paralyse you for long enough to be killed by anything"),
                          Gravity::Grave,
                          {Property::FreeAction, Property::Reflection, Property::Blindness}};
        }
        return Hazard{tr("attacking it in melee can paralyse you for up to %1 turns").arg(most),
                      Gravity::Grave,
                      {Property::FreeAction}};
    case DamageKind::Stoning:
        return Hazard{
            tr("touching it with bare skin turns you to stone"), Gravity::Grave, {Property::StoningResistance}};
    case DamageKind::Fire:
        return wound(tr("attacking it in melee can burn you for up to %1 damage"), Property::FireResistance);
    case DamageKind::Cold:
        return wound(tr("attacking it in melee can freeze you for up to %1 damage"), Property::ColdResistance);
    case DamageKind::Shock:
        return wound(tr("attacking it in melee can shock you for up to %1 damage"), Property::ShockResistance);
    case DamageKind::MagicMissile:
        return wound(tr("attacking it in melee brings missiles on you for up to %1 damage"), Property::MagicResistance);
    case DamageKind::Acid:
        return Hazard{tr("hitting it in melee can corrode your gear, and its acid does up to %1 damage").arg(most),
                      Gravity::Lasting};
    case DamageKind::Stun:
        return Hazard{tr("attacking it in melee can stun you")};
    case DamageKind::Rust:
        return Hazard{tr("hitting it rusts an iron weapon")};
    case DamageKind::Corrode:
        return Hazard{tr("hitting it corrodes an iron or copper weapon")};
    case DamageKind::Disenchant:
        return Hazard{tr("hitting it drains your weapon's enchantment"), Gravity::Lasting};
    default:
        return std::nullopt;
    }
}

std::optional<Hazard> active_hazard(const Attack& attack) {
    if (attack.kind == AttackKind::DeathExplosion) {
        return Hazard{
            tr("it explodes when killed, for up to %1 damage to all next to it").arg(attack.dice * attack.sides),
            Gravity::Lasting};
    }
    if (attack.kind == AttackKind::Spit) {
        return Hazard{attack.damage == DamageKind::Acid ? tr("it spits acid") : tr("it spits blinding venom")};
    }
    switch (attack.damage) {
    case DamageKind::Wrap:
        if (attack.kind == AttackKind::Engulf) {
            return std::nullopt;
        }
        return Hazard{tr("once it has hold of you, it can drown you if it is in water"),
                      Gravity::Grave,
                      {Property::MagicalBreathing}};
    case DamageKind::Digest:
        return Hazard{tr("it digests you if you stay swallowed"), Gravity::Grave, {Property::SlowDigestion}};
    case DamageKind::DrainIntelligence:
        return Hazard{tr("it kills you by eating your brain once your Intelligence is 3"), Gravity::Grave};
    case DamageKind::StealGold:
        return Hazard{tr("it steals gold that you carry openly")};
    case DamageKind::StealItem:
    case DamageKind::SeduceAndSteal:
        return Hazard{tr("it steals your things, even those in use"), Gravity::Lasting};
    case DamageKind::StealAmulet:
        return Hazard{tr("it steals the Amulet, quest artifacts and the tools of the invocation")};
    case DamageKind::Seduce:
        return Hazard{tr("it may seduce you, and take off your armor"), Gravity::Lasting};
    case DamageKind::Rust:
        return Hazard{tr("it rusts iron armor")};
    case DamageKind::Corrode:
        return Hazard{tr("it corrodes iron and copper armor")};
    case DamageKind::Decay:
        return Hazard{tr("it rots organic armor")};
    case DamageKind::Disenchant:
        return Hazard{tr("it drains your armor's enchantment"), Gravity::Lasting};
    case DamageKind::DrainEnergy:
        return Hazard{tr("it drains your energy")};
    case DamageKind::Slow:
        return Hazard{tr("it takes away intrinsic speed")};
    case DamageKind::StealIntrinsic:
        return Hazard{tr("at night it steals intrinsics"), Gravity::Lasting};
    case DamageKind::Death:
        return Hazard{tr("its touch drains your life, and can kill at once"), Gravity::Grave};
    case DamageKind::Famine:
        return Hazard{tr("its touch starves you"), Gravity::Grave};
    default:
        return std::nullopt;
    }
}

} // namespace

bool Hazard::is_stopped_for(const Character& her) const {
    return std::ranges::any_of(stopped_by, [&](Property property) { return her.has(property); });
}

std::vector<Hazard> hazards_of(const Species& species, int level) {
    std::vector<Hazard> hazards;
    for (const Attack& attack : species.attacks) {
        const bool is_passive = attack.kind == AttackKind::Passive;
        std::optional<Hazard> hazard = is_passive ? passive_hazard(species, attack, level) : active_hazard(attack);
        if (hazard && std::ranges::find(hazards, hazard->what, &Hazard::what) == hazards.end()) {
            hazard->citation = is_passive ? "passive/rule" : "mauling/rule";
            hazards.push_back(std::move(*hazard));
        }
    }
    return hazards;
}

} // namespace farlook::threats
