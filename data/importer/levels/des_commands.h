#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace farlook::importer {

/// One argument of a .des command.
struct DesValue {
    enum class Kind { Word, Text, Symbol, Tuple, Other };

    Kind kind = Kind::Other;
    std::string lua;
    std::string word; ///< A Word itself, or what stands before the value, as in montype:"gnome" or levregion(…).
    std::vector<DesValue> parts;
};

std::string lua_string(std::string_view text);

/// The call that does the same as a command. It lacks its last "})" if it is one that can have a block, which then
/// goes in as `contents`. Throws BadInput.
std::string des_command_in_lua(const std::string& command, const std::vector<DesValue>& values);
bool des_command_has_contents(const std::string& command);

} // namespace farlook::importer
