#pragma once

#include "model/reading/hero/hero.h"
#include "model/reading/items/item_line.h"
#include "model/text/fraction.h"

#include <map>
#include <optional>
#include <utility>

namespace farlook::trouble {

using CaseWeights = std::map<std::pair<const ItemKind*, CurseStatus>, Fraction>;

/// The chance of each kind and curse status that her item may have. Nothing if the odds would be a guess.
std::optional<CaseWeights> case_weights(const Game& game, const Hero& hero, const ItemLine& line);

} // namespace farlook::trouble
