#pragma once

#include "model/mechanics/scrolls/armor_steps.h"

/// What enchant armor does when it is read while confused.
namespace farlook {

void erodeproof_armor(Dice& dice, const ArmorReading& reading, Enchanted& armor);
void erodeproof_or_make_shield(Dice& dice, const ArmorReading& reading, Enchanted& armor);

} // namespace farlook
