#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace farlook::importer {

/// What one of the functions in recording.lua recorded. Numbers are decimal, and true is "1".
struct Call {
    std::string name;
    std::map<std::string, std::string, std::less<>> fields;
    int line = 0; ///< Of the level file.

    bool has(std::string_view key) const { return fields.contains(key); }
    std::string text(std::string_view key, std::string_view otherwise = {}) const;
    /// Throws BadInput if it is no small whole number, or is missing and there is no default.
    int number(std::string_view key, std::optional<int> otherwise = {}) const;
};

/// May throw BadInput, which stops the script.
using CallListener = std::function<std::optional<int>(const Call&)>;

struct LevelScript {
    std::string file; ///< "dat/castle.lua"
    std::string lua;
};

/// Runs the script in real Lua, with only the functions of recording.lua in reach and little memory. It uses up
/// `steps`. Throws BadInput with the file and line, also when they run out.
void run_level_script(const LevelScript& script, const CallListener& listener, long& steps);

} // namespace farlook::importer
