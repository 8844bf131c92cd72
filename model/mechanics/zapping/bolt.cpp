#include "model/mechanics/zapping/zap.h"

#include "model/mechanics/rays/ray.h"
#include "model/mechanics/striking/bonuses.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/weapon_kinds.h"

#include <algorithm>
#include <array>

namespace farlook::setting {
constexpr Setting<bool> own_rays_are_halved{"zapping/half-spell-damage-halves-her-own-rays"};
constexpr Setting<bool> weakness_counts_after_wits{"zapping/weakness-to-cold-is-added-after-intelligence"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool is_immune(const Species& species, DamageKind kind) {
    switch (kind) {
    case DamageKind::MagicMissile:
        return resists_magic(species);
    case DamageKind::Fire:
        return species.resists(Resistance::Fire);
    case DamageKind::Cold:
        return species.resists(Resistance::Cold);
    case DamageKind::Sleep:
        return species.resists(Resistance::Sleep);
    case DamageKind::Death:
        return species.name == "Death" || is_nonliving(species) || species.has(Trait::Demon) || resists_magic(species);
    default:
        return species.resists(Resistance::Shock);
    }
}

bool can_be_dazzled(const Species& species) {
    return !species.has(Trait::Eyeless) && std::ranges::none_of(species.attacks, [](const Attack& attack) {
        return attack.damage == DamageKind::Blind &&
               (attack.kind == AttackKind::Explode || attack.kind == AttackKind::Gaze);
    });
}

int roll_ray_damage(Dice& dice, const Zap& zap) {
    const Species& species = zap.quarry.species();
    const int count = dice_of_ray(zap.her, zap.magic, zap.is_spell());
    const int rolled = dice.total(count, 6, {tr("Damage, %1d6").arg(count), "zapping/ray-damage"});
    int weakness = zap.magic == Magic::Fire && species.resists(Resistance::Cold) ? 7 : 0;
    if (zap.magic == Magic::Cold && species.resists(Resistance::Fire)) {
        weakness = dice.total(count, 3, {tr("It is weak to cold"), "zapping/ray-damage"});
    }
    const int damage = zap.her.game()[setting::weakness_counts_after_wits] ? zap.empowered(rolled) + weakness
                                                                           : zap.empowered(rolled + weakness);
    return zap.is_spell() && zap.doubles() ? 2 * damage : damage;
}

void strike_monster(Dice& dice, const Zap& zap, Zapped& result) {
    const Species& species = zap.quarry.species();
    result.hit = true;
    result.affected = zap.magic == Magic::Lightning && can_be_dazzled(species) && !is_inside(zap.her, species);
    if (is_immune(species, kind_of_ray(zap.magic))) {
        dice.note({tr("It is immune"), "zapping/ray-damage"});
    } else if (zap.magic == Magic::Sleep) {
        result.affected = !roll_resistance(dice, zap, result);
    } else if (zap.magic == Magic::Death) {
        slay(dice, zap, result);
    } else if (const int damage = dice.merge({tr("The ray's damage"), "zapping/ray-damage"},
                                             [&] { return roll_ray_damage(dice, zap); });
               damage > 0) {
        wound(dice, zap, result, roll_resistance(dice, zap, result) ? damage / 2 : damage);
    }
}

bool hits_monster(Dice& dice, const Zap& zap) {
    constexpr std::array by_skill{-4, -4, 0, 2, 3};
    int bonus = 0;
    if (zap.is_spell()) {
        const int level = static_cast<int>(std::min(skill_in(zap.her, zap.school), SkillLevel::Expert)) -
                          static_cast<int>(SkillLevel::Restricted);
        bonus = by_skill.at(static_cast<std::size_t>(level)) + dexterity_to_hit(zap.her);
    }
    return ray_hits(dice, zap.quarry.armor_class(), bonus);
}

/// Between a monster that reflects it and her. Says whether it strikes her.
bool rebound(Dice& dice, const Zap& zap, Zapped& result) {
    int range = dice.uniform(7, 13, {tr("The ray's range"), "zapping/ray"});
    const auto reaches = [&] {
        const bool far_enough = range >= zap.distance;
        range -= zap.distance + 2;
        return far_enough;
    };
    while (reaches() && hits_monster(dice, zap)) {
        result.reflected = true;
        if (!reaches() || !ray_hits(dice, zap.her.armor_class())) {
            return false;
        }
        if (!zap.her.has(Property::Reflection)) {
            return true;
        }
    }
    return false;
}

} // namespace

int dice_of_ray(const Character& her, Magic magic, bool is_spell) {
    if (magic == Magic::ChainLightning) {
        return 2;
    }
    return is_spell ? her.level() / 2 + 1 : magic == Magic::Missile ? 2 : 6;
}

DamageKind kind_of_ray(Magic magic) {
    switch (magic) {
    case Magic::Missile:
        return DamageKind::MagicMissile;
    case Magic::Fire:
        return DamageKind::Fire;
    case Magic::Cold:
        return DamageKind::Cold;
    case Magic::Sleep:
        return DamageKind::Sleep;
    case Magic::Death:
        return DamageKind::Death;
    default:
        return DamageKind::Shock;
    }
}

void send_ray(Dice& dice, const Zap& zap, Zapped& result) {
    const Monster& foe = zap.quarry.monster();
    if (is_inside(zap.her, *foe.species)) {
        strike_monster(dice, zap, result);
    } else if (zap.magic == Magic::ChainLightning) {
        dice.note({tr("Chain lightning reaches 3 squares, and never misses"), "zapping/chain-lightning"});
        if (zap.distance <= 3) {
            strike_monster(dice, zap, result);
        }
    } else if (!foe.is("silver dragon") && !foe.is("Chromatic Dragon")) {
        if (dice.chance(14 - zap.distance, 7, {tr("The ray goes far enough"), "zapping/ray"}) &&
            hits_monster(dice, zap)) {
            strike_monster(dice, zap, result);
        }
    } else if (rebound(dice, zap, result)) {
        const RayResult suffered = suffer_ray(dice, zap.her, zap.destroy,
                                              {kind_of_ray(zap.magic), dice_of_ray(zap.her, zap.magic, zap.is_spell()),
                                               zap.her.game()[setting::own_rays_are_halved]});
        result.fate = suffered.fate;
        result.slept = suffered.slept;
        result.struck_dead = zap.magic == Magic::Death && suffered.fate.over();
    }
}

} // namespace farlook
