#pragma once

#include "data/importer/c/cursors.h"

namespace farlook::importer {

/// The value that a variable starts with, as a compiler would store it. Throws BadInput.
Datum initial_value(CXCursor variable);

} // namespace farlook::importer
