#pragma once

#include "model/character/character.h"
#include "model/question/given.h"

namespace farlook {

/// The scenario's defaults, then what the question's hero says, then the typed keys. Throws BadInput.
Character make_character(const Given& given);

} // namespace farlook
