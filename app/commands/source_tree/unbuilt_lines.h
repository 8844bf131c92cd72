#pragma once

#include <set>
#include <string>
#include <string_view>

namespace farlook::commands {

using OptionNames = std::set<std::string, std::less<>>;

/// The options that a configuration header defines only inside comments.
OptionNames options_left_off(std::string_view header);

/// The lines under `#if 0`, or in a branch that needs one of those options. Any other condition may hold.
std::set<long> unbuilt_lines(std::string_view source, const OptionNames& left_off);

} // namespace farlook::commands
