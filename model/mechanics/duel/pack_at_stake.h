#pragma once

#include "model/character/character.h"
#include "model/character/monster.h"
#include "model/text/phrase.h"

namespace farlook {

/// Whether its blows can burst something in her pack that then hurts her.
bool blows_burst_her_things(const Character& her, const Monster& foe);
/// A loss from her pack that would do more to the fight than damage, as a clause. Empty if there is none.
Phrase objection_to_her_pack(const Character& her, const Monster& foe);

} // namespace farlook
