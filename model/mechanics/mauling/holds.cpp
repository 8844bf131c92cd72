#include "model/mechanics/mauling/handlers.h"

#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/mauling/grip.h"
#include "model/mechanics/mauling/settings.h"
#include "model/mechanics/striking/monster_kinds.h"

namespace farlook {
namespace {

bool can_be_held(const Character& her) {
    return her.form() == nullptr || !is_sticky(*her.form());
}

/// False if it slips off.
bool take_hold(Assault& assault) {
    if (slips_off(assault, assault.footing.wear.on_torso(assault.her()))) {
        return false;
    }
    assault.footing.held = true;
    assault.got.add(Affliction::Grabbed);
    return true;
}

/// Whether its dice hurt her inside it.
bool harms_inside(Assault& assault) {
    const Character& her = assault.her();
    const DamageKind kind = assault.attack.damage;
    switch (kind) {
    case DamageKind::Digest:
        return !her.has(Property::SlowDigestion);
    case DamageKind::Physical:
        return !assault.it.foe.is("fog cloud") || !her.breathes_water();
    case DamageKind::Acid:
        return !resists_element(her, kind);
    case DamageKind::Fire:
    case DamageKind::Cold:
    case DamageKind::Shock:
        return !assault.it.cancelled() && !resists_element(her, kind) &&
               assault.dice.one_in(2, {tr("It hurts you this turn"), "mauling/engulf"});
    case DamageKind::Disease:
        return infect(assault) == Wound::Full;
    case DamageKind::Blind:
        blind(assault);
        return false;
    default:
        return false;
    }
}

} // namespace

bool slips_off(Assault& assault, const Possession* piece) {
    if (piece == nullptr) {
        return false;
    }
    Item now = assault.footing.wear.now(*piece);
    const Grip grip = grip_on(assault.dice, now);
    if (grip == Grip::SlipsAndWipesGrease) {
        now.greased = false;
        assault.footing.wear.change(*piece, now);
    }
    return grip != Grip::Holds;
}

Wound hug(Assault& assault) {
    const bool grabs = can_be_held(assault.her()) && !assault.footing.held &&
                       assault.dice.one_in(2, {tr("It grabs you"), "mauling/physical"});
    return grabs && !take_hold(assault) ? Wound::None : Wound::Full;
}

Wound stick(Assault& assault) {
    assault.dice.note({{}, "mauling/stick"});
    if (!assault.footing.held && can_be_held(assault.her()) && assault.gets_through()) {
        assault.footing.held = true;
        assault.got.add(Affliction::Grabbed);
    }
    return Wound::Full;
}

Wound wrap(Assault& assault) {
    const Character& her = assault.her();
    if (!can_be_held(her)) {
        return Wound::None;
    }
    if (!assault.footing.held) {
        return !assault.it.cancelled() && tries_to_wrap(assault.dice) && take_hold(assault) ? Wound::Full : Wound::None;
    }
    if (is_in_water(her, assault.it.species()) && !her.breathes_water() && !her.has(Property::Swimming) &&
        !her.form_has(Trait::Swims)) {
        assault.dice.note({tr("It drowns you"), "mauling/wrap"});
        die(assault.dice, her, assault.health.fate);
    }
    return Wound::Full;
}

bool can_engulf(const Assailant& it, const Attack& attack) {
    const Species& body = body_of(it.her);
    const Game& game = it.her.game();
    const bool grips = attack.damage == DamageKind::Wrap || attack.damage == DamageKind::Digest;
    return static_cast<Size>(body.size) < Size::Huge &&
           (whirls(it.species()) || size_number(it.species()) >= size_number(body) ||
            !game[setting::engulfer_needs_size]) &&
           !(grips && body.has(Trait::Unsolid) && game[setting::grabs_need_solid]);
}

void engulf(Assault& assault) {
    const Character& her = assault.her();
    const DamageKind kind = assault.attack.damage;
    assault.dice.note({{}, "mauling/engulf"});
    assault.got.add(Affliction::Engulfed);
    assault.footing.swallowed = true;
    int damage = harms_inside(assault) ? roll_attack_dice(assault) : 0;
    const bool physical = kind == DamageKind::Physical || kind == DamageKind::Digest || kind == DamageKind::Wrap;
    if (physical && assault.game()[setting::armor_softens_engulfing] && her.armor_class() < 0) {
        damage -= assault.dice.uniform(1, -her.armor_class(), {tr("Your armor class takes off"), "mauling/engulf"});
        // The game lets exactly 0 stand, and turns less into 1.
        damage = damage < 0 ? 1 : damage;
    }
    const bool halved =
        damage > 1 && (physical || assault.game()[setting::halves_elements]) && her.has(Property::HalfPhysicalDamage);
    assault.hurt(halved ? (damage + 1) / 2 : damage);
}

} // namespace farlook
