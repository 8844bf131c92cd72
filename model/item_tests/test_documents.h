#pragma once

#include "model/document/document.h"
#include "model/item_tests/finding.h"

namespace farlook::item_tests {

/// The verdict and the candidates for each observation.
doc::Document findings_document(const std::vector<Observation>& observations);

/// A row for each sign of the test, with what it may mean. The observation gives all but the signs.
/// It has no rows if Farlook has not read the test in that game.
doc::Table sign_table(const Observation& observation);

/// Whether the kinds are worth listing: an altar tells little of an item that may be anything.
bool tells_of_kind(const Observation& observation);

} // namespace farlook::item_tests
