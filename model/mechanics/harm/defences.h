#pragma once

#include "model/mechanics/fate.h"

namespace farlook {

/// Magic cancellation, stoning and a monster's magic resistance.

/// 0 to 3, from her armor and protection.
int magic_cancellation(const Character& her);
/// Whether that much magic cancellation stops the special effect of one blow or touch.
bool negates(Dice& dice, const Game& game, int cancellation);

enum class Stoning : unsigned char { Resisted, BecomesStoneGolem, TurnsToStone };
/// What stoning, slow or instant, does to her.
Stoning stoning_of(const Character& her);
/// The corpse of a cockatrice or a chickatrice. False for null.
bool is_petrifying_corpse(const Item* item);
/// Instant stoning, as from a cockatrice's corpse or Medusa's gaze.
Stoning petrify(Dice& dice, const Character& her, Fate& fate);

/// Whether a monster of that level resists her item or spell. One that does takes half of any damage, rounded up.
bool monster_resists(Dice& dice, const Character& her, const Species& species, int level, ItemClass item_class);

} // namespace farlook
