#pragma once

#include "data/importer/c/cursors.h"
#include "data/importer/c/syntax.h"

namespace farlook::importer {

/// What the interpreter does not know becomes Unknown, which is an error only if it is run.
Function read_function(CXCursor definition);

} // namespace farlook::importer
