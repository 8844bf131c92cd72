#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

namespace farlook {

/// What a weapon strikes: a monster of that species, or the hero in that body.
struct Victim {
    const Species& species;
    const Character* hero = nullptr;
};

/// Whether an artifact's bonus works on it. Against a monster, Magicbane's is rolled for.
bool artifact_applies(Dice& dice, const Game& game, const Artifact& artifact, const Victim& victim);
/// The artifact's die to hit; 0 for an ordinary item.
int roll_artifact_to_hit(Dice& dice, const Game& game, const Item& item, const Victim& victim);

/// All that the item itself adds to hit.
int roll_weapon_to_hit(Dice& dice, const Game& game, const Item& item, const Victim& victim);
/// Its dice, enchantment, blessing, silver and erosion, before an artifact's bonus and her own.
int roll_weapon_damage(Dice& dice, const Game& game, const Item& item, const Victim& victim);

/// Whether it passes through that species without harm, as most things do through a shade.
bool passes_through(const Game& game, const Item& item, const Species& species);
/// By its kind, or as a black dragon does in games where its scales would guard a wearer.
bool resists_draining(const Game& game, const Species& species);

} // namespace farlook
