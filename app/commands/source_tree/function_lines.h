#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace farlook::commands {

/// Whether that line (from 1) of a C file lies in a definition of the function or macro. It goes by the games' layout,
/// in which a definition starts and ends in the first column, since their #if branches leave braces unbalanced.
bool lies_in_function(const std::vector<std::string>& lines, std::size_t line, std::string_view function);

} // namespace farlook::commands
