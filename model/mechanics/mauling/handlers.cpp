#include "model/mechanics/mauling/handlers.h"

#include "model/mechanics/harm/level_drain.h"
#include "model/mechanics/mauling/intrinsic_theft.h"
#include "model/mechanics/striking/weapon_kinds.h"

namespace farlook {
namespace {

Wound touch(Assault& assault) {
    switch (assault.attack.damage) {
    case DamageKind::Physical:
        return assault.attack.kind == AttackKind::Hug ? hug(assault) : strike_plainly(assault);
    case DamageKind::Fire:
    case DamageKind::Cold:
    case DamageKind::Shock:
        return scorch(assault);
    case DamageKind::Acid:
        return splash(assault);
    case DamageKind::Rust:
    case DamageKind::Corrode:
    case DamageKind::Decay:
        return corrode(assault);
    case DamageKind::Disenchant:
        return disenchant(assault);
    case DamageKind::Poison:
    case DamageKind::PoisonDexterity:
    case DamageKind::PoisonConstitution:
        return envenom(assault);
    case DamageKind::Sleep:
        return put_to_sleep(assault);
    case DamageKind::Paralyze:
        return paralyse(assault);
    case DamageKind::Blind:
        return blind(assault);
    case DamageKind::Stun:
        return stun(assault);
    case DamageKind::Confuse:
        return confuse(assault);
    case DamageKind::Slow:
        return slow(assault);
    case DamageKind::WoundLegs:
        return prick_legs(assault);
    case DamageKind::Disease:
    case DamageKind::Pestilence:
        return infect(assault);
    case DamageKind::Lycanthropy:
        return pass_lycanthropy(assault);
    case DamageKind::Slime:
        return slime(assault);
    case DamageKind::Stoning:
        return roll_hiss(assault.dice, assault.it) == Hiss::Petrifying && start_stoning(assault) ? Wound::None
                                                                                                 : Wound::Full;
    case DamageKind::Stick:
        return stick(assault);
    case DamageKind::Wrap:
        return wrap(assault);
    case DamageKind::DrainLife:
        return drain_life(assault);
    case DamageKind::DrainIntelligence:
        return eat_brain(assault);
    case DamageKind::Death:
        return touch_of_death(assault);
    case DamageKind::Heal:
        return nurse(assault);
    case DamageKind::Teleport:
        return teleport_her(assault);
    case DamageKind::Polymorph:
        return polymorph_her(assault);
    case DamageKind::StealGold:
        return steal_gold(assault);
    case DamageKind::StealItem:
    case DamageKind::SeduceAndSteal:
        return steal_item(assault);
    case DamageKind::Seduce:
        return seduce(assault);
    case DamageKind::StealAmulet:
        return steal_amulet(assault);
    case DamageKind::StealIntrinsic:
        return steal_intrinsic(assault);
    case DamageKind::Famine:
        return Wound::Full;
    default:
        return Wound::None;
    }
}

} // namespace

Wound land(Assault& assault) {
    if (assault.attack.kind == AttackKind::Gaze) {
        gaze(assault);
        return Wound::None;
    }
    assault.got.add(Affliction::Hit);
    if (assault.attack.kind == AttackKind::Engulf) {
        engulf(assault);
    } else if (assault.attack.kind == AttackKind::Explode) {
        explode(assault);
    } else {
        return touch(assault);
    }
    return Wound::None;
}

bool reads_health(const Assailant& it, const Attack& attack) {
    switch (attack.damage) {
    case DamageKind::DrainLife:
    case DamageKind::DrainIntelligence:
    case DamageKind::Heal:
    case DamageKind::Teleport:
    case DamageKind::Polymorph:
    case DamageKind::Seduce:
        return true;
    case DamageKind::Physical:
        return attack.kind == AttackKind::Weapon && has_potent_weapon(it) &&
               (it.her.form() != nullptr || (drains_life(*it.weapon()) && !resists_level_drain(it.her)));
    default:
        return it.her.form() != nullptr;
    }
}

} // namespace farlook
