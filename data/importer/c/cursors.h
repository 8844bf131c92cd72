#pragma once

#include "data/importer/c/datum.h"

#include <clang-c/Index.h>

#include <optional>

namespace farlook::importer {

/// Code or data nested deeper than this is refused.
inline constexpr int deepest_nesting = 200;

struct Place {
    std::string file;
    int line = 0;

    /// "FILE:LINE: "
    std::string prefix() const { return file + ':' + std::to_string(line) + ": "; }
};

std::string taken_string(CXString string);
std::string name_of(CXCursor cursor);
std::vector<CXCursor> children_of(CXCursor cursor);
/// Inside a macro, the place where the macro is used.
Place place_of(CXSourceLocation location);
Place place_of(CXCursor cursor);

/// The expression inside any brackets and casts.
CXCursor unwrapped(CXCursor expression);
std::optional<Integer> constant_number(CXCursor expression);
std::string literal_text(CXCursor string_literal);

} // namespace farlook::importer
