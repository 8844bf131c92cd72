#pragma once

#include "data/loader/entry.h"

namespace farlook::loader {

/// Reads "FILE:LINE FUNCTION", where the function may be left out. Adds a problem at the entry if it is not so.
std::optional<Source> parse_source(std::string_view text, const Entry& entry);

} // namespace farlook::loader
