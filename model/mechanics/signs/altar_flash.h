#pragma once

#include "model/character/character.h"
#include "model/mechanics/signs/sign.h"

namespace farlook {

/// What she sees when an item other than gold is dropped on an altar. A message's last blank is the item.
Signs drop_on_altar(const Character& her, const Item& item);

} // namespace farlook
