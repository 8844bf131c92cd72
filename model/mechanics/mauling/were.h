#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

namespace farlook {

// What a were-creature that is not cancelled does before it attacks her.

bool were_changes_shape(Dice& dice, const Character& her, bool is_animal, bool night);
bool were_summons_help(Dice& dice);
/// Whether a lycanthrope keeps her own shape while she sees a hostile monster next to her.
bool threat_holds_the_beast_back(const Game& game);

} // namespace farlook
