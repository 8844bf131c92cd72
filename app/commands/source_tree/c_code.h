#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Just enough of C to read a call.
namespace farlook::commands {

bool is_identifier_letter(char letter);
/// Comments become spaces, so that all else keeps its line and column.
std::string without_comments(std::string_view source);
/// The place after the string or character literal that starts there.
std::size_t literal_end(std::string_view code, std::size_t start);

struct CallArguments {
    std::vector<std::string> arguments;
    std::size_t end = 0; ///< After the closing parenthesis.
};

CallArguments arguments_at(std::string_view code, std::size_t opening_parenthesis);
/// The strings of an expression, with neighbours joined: both of `blind ? "feel" : "see"`.
std::vector<std::string> string_literals(std::string_view code);

} // namespace farlook::commands
