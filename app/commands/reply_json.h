#pragma once

#include "model/prices/identification.h"

namespace farlook::commands {

/// The JSON of `farlook item` and of `farlook price`, each a single line.
std::string item_line_json(const ItemLine& line);
std::string candidates_json(const prices::PriceQuestion& question, const prices::Identification& found);

} // namespace farlook::commands
