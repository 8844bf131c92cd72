#pragma once

#include "model/mechanics/harm/item_destruction.h"
#include "model/mechanics/striking/blow.h"
#include "model/mechanics/striking/weapon_rolls.h"

namespace farlook {

/// Whether the number on the d20 matters to that weapon, beyond hitting. It never does above `highest_special_roll`.
bool heeds_the_roll(const Item& weapon);
constexpr int highest_special_roll = 8;

/// Adds the artifact's own die to the damage, or doubles it, if it works on the victim. Says whether it does.
bool add_artifact_damage(Dice& dice, const Game& game, const Item& weapon, const Victim& victim, int& damage);

/// What Magicbane tries on a roll of `highest_special_roll` or less. The last that holds is the one that counts.
struct MagicbaneRoll {
    int damage = 0;
    bool stuns = false;
    bool scares = false;
    bool cancels = false;
};
MagicbaneRoll roll_magicbane(Dice& dice, int enchantment, int roll, bool applied);

/// How a blow of that damage from an artifact of fire, cold or shock comes at her pack.
Exposure exposure_to_artifact(DamageKind kind, int damage);

/// Adds what an artifact does to the weapon's damage. False if the blow ends there, harmlessly.
bool add_artifact(Dice& dice, const Character& her, const Species& species, const Target& target, const Item& weapon,
                  int roll, Blow& blow);

} // namespace farlook
