#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

/// Teleporting, by a trap, a scroll or a spellbook.
namespace farlook {

bool controls_teleport(const Character& her);

/// Whether the branch that she is known to be in forbids teleporting on every level.
bool branch_forbids_teleporting(const Character& her);
/// Whether a teleport within the level takes place: her level, her branch or the Amulet may stop it.
bool teleport_works(Dice& dice, const Character& her, bool level_forbids);

/// The deepest level of her branch in a usual game.
int usual_bottom(const Character& her);

/// The depth to which a level teleport without control takes her, which may be her own.
int roll_destination(Dice& dice, int depth, int bottom);

} // namespace farlook
