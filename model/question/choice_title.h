#pragma once

#include "model/question/scenario.h"

namespace farlook {

/// A choice as a player reads it: "Plane of Water" for "plane-of-water". What is typed and saved is always the key.
Phrase choice_title(std::string_view choice);
/// The same, but the game's names for roles, spells and the like stay as they are.
Phrase choice_title(const Parameter& parameter, std::string_view choice);

/// A value of an outcome in plain words. JSON and keys have its `amount_text`.
Phrase amount_title(const Quantity& quantity, const Amount& amount);

} // namespace farlook
