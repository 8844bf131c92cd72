#include "model/mechanics/striking/artifact_blow.h"

#include "model/mechanics/harm/defences.h"
#include "model/mechanics/striking/monster_health.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/weapon_kinds.h"

#include <algorithm>

namespace farlook {
namespace setting {
constexpr Setting<bool> drain_spares_maximum{"blow/draining-leaves-a-point-for-each-level"};
} // namespace setting

namespace {

void add_magicbane(Dice& dice, const Character& her, const Species& species, int level, int enchantment, int roll,
                   bool applied, Blow& blow) {
    const auto [damage, stuns, scares, cancels] = roll_magicbane(dice, enchantment, roll, applied);
    blow.damage += damage;
    if (cancels) {
        blow.cancels = !monster_resists(dice, her, species, level, ItemClass::Weapon);
        blow.slays = blow.cancels && species.name == "clay golem";
    } else if (scares) {
        blow.scares = dice.one_in(2, {tr("It gets no roll to resist"), "blow/magicbane"}) ||
                      !monster_resists(dice, her, species, level, ItemClass::Weapon);
    }
    blow.stuns = stuns && !blow.cancels && !blow.scares;
}

bool add_beheading(const Species& species, const Item& weapon, int roll, Blow& blow) {
    if (is_artifact(weapon, "Vorpal Blade")) {
        if (roll == 1 || species.name == "jabberwock") {
            blow.slays = species.class_name != "ghost" && !species.has(Trait::Amorphous);
            return !species.has(Trait::Headless);
        }
    } else if (roll == 1) {
        blow.slays = !is_big(species);
        blow.damage *= 2;
    }
    return true;
}

void add_draining(Dice& dice, const Game& game, const Species& species, const Target& target, Blow& blow) {
    if (target.level == 0) {
        blow.slays = true;
        return;
    }
    blow.drains = true;
    blow.drained = roll_hit_points_of_level(dice, game, species, target.level);
    if (target.rolled && game[setting::drain_spares_maximum]) {
        blow.drained = std::min(blow.drained, std::max(target.maximum - target.level - 1, 0));
    }
    blow.damage += blow.drained;
}

} // namespace

bool heeds_the_roll(const Item& weapon) {
    return weapon.artifact != nullptr &&
           (weapon.artifact->has(ArtifactFlag::Beheads) || weapon.artifact->attack == DamageKind::Stun ||
            is_artifact(weapon, "Grimtooth"));
}

bool add_artifact_damage(Dice& dice, const Game& game, const Item& weapon, const Victim& victim, int& damage) {
    const Artifact& artifact = *weapon.artifact;
    if (!is_artifact(weapon, "Grimtooth") && !artifact_applies(dice, game, artifact, victim)) {
        return false;
    }
    damage += artifact.damage_die == 0
                  ? std::max(damage, 1)
                  : dice.uniform(1, artifact.damage_die, {tr("The artifact's damage"), "blow/artifact"});
    return true;
}

MagicbaneRoll roll_magicbane(Dice& dice, int enchantment, int roll, bool applied) {
    const int scare_roll = (highest_special_roll / 2) >> std::clamp(enchantment / 3, 0, 3);
    roll += applied ? 0 : 1;
    const int sides = applied ? 11 : 7;
    const bool stuns =
        dice.chance(sides - 1 - std::max(enchantment, 0), sides, {tr("Magicbane stuns"), "blow/magicbane"});
    const bool scares = roll <= scare_roll;
    const bool cancels = roll <= scare_roll / 2;
    return {dice.total(1 + (stuns ? 1 : 0) + (scares ? 1 : 0) + (cancels ? 1 : 0), 4,
                       {tr("Magicbane's magic"), "blow/magicbane"}),
            stuns, scares, cancels};
}

Exposure exposure_to_artifact(DamageKind kind, int damage) {
    if (kind == DamageKind::Shock) {
        return {kind, {{ItemClass::Ring, {1, 5}}, {ItemClass::Wand, {1, 5}}}, {1, 5}, damage};
    }
    return {kind,
            {{ItemClass::Potion, {1, 4}}, {ItemClass::Scroll, {1, 4}}, {ItemClass::Spellbook, {1, 7}}},
            {1, 4},
            damage};
}

bool add_artifact(Dice& dice, const Character& her, const Species& species, const Target& target, const Item& weapon,
                  int roll, Blow& blow) {
    const Artifact& artifact = *weapon.artifact;
    const bool applies = add_artifact_damage(dice, her.game(), weapon, {species}, blow.damage);
    if (artifact.attack == DamageKind::Fire || artifact.attack == DamageKind::Cold ||
        artifact.attack == DamageKind::Shock) {
        return blow.damage > 0 || her.is_blind();
    }
    if (artifact.attack == DamageKind::Stun && roll <= highest_special_roll) {
        add_magicbane(dice, her, species, target.level, weapon.enchantment, roll, applies, blow);
    } else if (applies && artifact.has(ArtifactFlag::Beheads)) {
        return add_beheading(species, weapon, roll, blow);
    } else if (applies && artifact.has(ArtifactFlag::DrainsLife)) {
        add_draining(dice, her.game(), species, target, blow);
    }
    return true;
}

} // namespace farlook
