#pragma once

#include "model/text/phrase.h"

#include <string>
#include <vector>

namespace farlook::commands {

/// The language that a command line asks for, even one that cannot be parsed. It is English for JSON and for a batch,
/// which scripts read, and where the language itself is at fault.
Language error_language(const std::vector<std::string>& words);

} // namespace farlook::commands
