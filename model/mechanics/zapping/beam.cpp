#include "model/mechanics/zapping/zap.h"

#include "model/mechanics/harm/defences.h"
#include "model/mechanics/striking/monster_health.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/weapon_rolls.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> rare_monsters_keep_shape{"zapping/riders-nazgul-and-erinyes-keep-their-shape"};
constexpr Setting<bool> control_brings_close{"zapping/teleport-control-brings-a-monster-close"};
constexpr Setting<bool> hallucination_foils_medusa{"zapping/hallucination-foils-medusa"};
} // namespace farlook::setting

namespace farlook {
namespace {

/// Half, rounded up, if it resists. Says whether it did.
bool deal(Dice& dice, const Zap& zap, Zapped& result, int damage) {
    const bool resists = roll_resistance(dice, zap, result);
    wound(dice, zap, result, resists ? (damage + 1) / 2 : damage);
    return resists;
}

int beam_damage(const Zap& zap, int rolled) {
    return zap.empowered(zap.doubles() ? 2 * rolled : rolled);
}

void drain(Dice& dice, const Zap& zap, Zapped& result) {
    const Species& species = zap.quarry.species();
    if (resists_draining(zap.her.game(), species)) {
        return;
    }
    const int damage = beam_damage(zap, roll_hit_points_of_level(dice, zap.her.game(), species, result.target.level));
    result.affected = !deal(dice, zap, result, damage);
    if (result.affected && result.target.level == 0) {
        slay(dice, zap, result);
    } else if (result.affected) {
        wound(dice, zap, result, damage);
    }
}

void polymorph(Dice& dice, const Zap& zap, Zapped& result) {
    const Monster& foe = zap.quarry.monster();
    if (resists_magic(*foe.species) || roll_resistance(dice, zap, result)) {
        return;
    }
    const bool shifter = foe.has(Trait::Shapeshifter) || shifts_at_random(*foe.species);
    if (!shifter && dice.one_in(25, {tr("System shock kills it"), "zapping/beam"})) {
        // It is gone without a corpse, so not even a gas spore explodes.
        zap.quarry.slay(dice, result.target);
        return;
    }
    result.affected = !((is_rider(*foe.species) || foe.is("Nazgul") || foe.is("erinys")) &&
                        zap.her.game()[setting::rare_monsters_keep_shape]);
}

void teleport_away(Dice& dice, const Zap& zap, Zapped& result) {
    const Species& species = zap.quarry.species();
    if (species.name.starts_with("aligned ") || species.name.starts_with("high ")) {
        dice.assume(tr("It is not in a temple, where it could not be teleported."));
    }
    const bool steers =
        is_rider(species) || (species.has(Trait::TeleportControl) && zap.her.game()[setting::control_brings_close]);
    result.affected = true;
    result.came_close = steers && dice.chance(12, 13, {tr("It steers the teleport to your side"), "zapping/teleport"});
}

void meet_gaze(Dice& dice, const Zap& zap, Zapped& result) {
    const Character& her = zap.her;
    if (her.is_hallucinating() && her.game()[setting::hallucination_foils_medusa] &&
        !dice.one_in(4, {tr("You meet her gaze though you hallucinate"), "zapping/gaze"})) {
        return;
    }
    dice.note({tr("Medusa answers with her gaze"), "zapping/gaze"});
    if (her.has(Property::Reflection)) {
        if (!her.has(Property::Invisibility) || zap.quarry.monster().has(Trait::SeesInvisible)) {
            slay(dice, zap, result);
        }
    } else if (!her.is_blind() && (zap.magic != Magic::Invisibility || her.has(Property::SeeInvisible))) {
        result.stoned = result.struck_dead = petrify(dice, her, result.fate) == Stoning::TurnsToStone;
    }
}

} // namespace

void send_beam(Dice& dice, const Zap& zap, Zapped& result) {
    const Monster& foe = zap.quarry.monster();
    const bool inside = is_inside(zap.her, *foe.species);
    if (!inside && !dice.chance(14 - zap.distance, 8, {tr("The beam goes far enough"), "zapping/beam-range"})) {
        return;
    }
    result.hit = true;
    bool provokes = true;
    switch (zap.magic) {
    case Magic::Striking:
        if (!resists_magic(*foe.species)) {
            result.hit = inside || dice.chance(9 + zap.quarry.armor_class(), 20, {tr("It hits"), "zapping/beam"});
            if (result.hit) {
                deal(dice, zap, result, beam_damage(zap, dice.total(2, 12, {tr("Damage, 2d12"), "zapping/beam"})));
            }
        }
        break;
    case Magic::Turning:
        provokes = false;
        result.affected =
            foe.has(Trait::Undead) &&
            !deal(dice, zap, result, beam_damage(zap, dice.uniform(1, 8, {tr("Damage, 1d8"), "zapping/beam"})));
        break;
    case Magic::Polymorph:
        polymorph(dice, zap, result);
        provokes = !result.affected;
        break;
    case Magic::Cancellation:
        result.affected = !roll_resistance(dice, zap, result);
        provokes = !result.affected;
        if (result.affected && foe.is("clay golem")) {
            slay(dice, zap, result);
        }
        break;
    case Magic::Teleport:
        teleport_away(dice, zap, result);
        provokes = false;
        break;
    case Magic::Invisibility:
        result.affected = !starts_invisible(*foe.species);
        break;
    case Magic::Draining:
        drain(dice, zap, result);
        break;
    default:
        result.affected = !roll_resistance(dice, zap, result);
    }
    if (provokes && foe.is("Medusa") && !result.target.dead) {
        meet_gaze(dice, zap, result);
    }
}

} // namespace farlook
