#pragma once

#include "model/item_tests/finding.h"
#include "model/prices/identification.h"

namespace farlook::commands {

/// The JSON of `farlook item`, `farlook price` and `farlook identify`, each a single line.
std::string item_line_json(const ItemLine& line);
std::string candidates_json(const prices::PriceQuestion& question, const prices::Identification& found);
std::string findings_json(const std::vector<item_tests::Observation>& observations);

} // namespace farlook::commands
