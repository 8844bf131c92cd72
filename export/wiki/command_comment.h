#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The comment above a table that names the command that made it: `<!-- farlook table items --game 3.6.7 -->`.
namespace farlook {

/// Quoted as for a shell, so that an editor can paste it into one.
std::string shell_command(const std::vector<std::string>& arguments);
std::string command_comment(const std::vector<std::string>& arguments);

/// The arguments in a whole comment, or nothing if it is not Farlook's. Quotes are undone and nothing is expanded.
/// Throws BadInput for a quote that is never closed.
std::optional<std::vector<std::string>> comment_arguments(std::string_view comment);

/// The value of `--name VALUE` or `--name=VALUE`.
std::optional<std::string> option_value(const std::vector<std::string>& arguments, std::string_view name);
std::vector<std::string> without_option(const std::vector<std::string>& arguments, std::string_view name);

} // namespace farlook
