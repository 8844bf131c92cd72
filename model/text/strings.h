#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace farlook {

/// ASCII only, as the games' names are, so that no result depends on the locale.
std::string lower_case(std::string_view text);
std::string capitalized(std::string_view text);
bool same_ignoring_case(std::string_view left, std::string_view right);

std::string_view trimmed(std::string_view text);
/// Trimmed, with each run of white space made one space.
std::string simplified(std::string_view text);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// The trimmed parts between separators; empty parts are left out.
std::vector<std::string> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// A whole number with an optional sign, and nothing else.
std::optional<long> parse_integer(std::string_view text);

/// A user's text in quotes for a one-line error: shortened, without control characters or broken UTF-8.
std::string in_quotes(std::string_view text);

/// Edits between two words; swapping neighbours counts as one.
std::size_t edit_distance(std::string_view left, std::string_view right);
/// The choice most like the text, or an empty string if there are no choices.
std::string nearest(std::string_view text, const std::vector<std::string>& choices);
/// "unknown game 'x'; did you mean '3.6.7'?"
std::string unknown_name_message(std::string_view what, std::string_view text, const std::vector<std::string>& choices);

} // namespace farlook
