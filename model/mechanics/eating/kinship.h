#pragma once

#include "model/game/species.h"

namespace farlook {

/// Whether one in that form counts the corpse as of her own kind.
bool is_of_one_kind(const Species& form, const Species& corpse);

} // namespace farlook
