#pragma once

#include "data/importer/levels/sandbox.h"

#include <vector>

namespace farlook::importer {

struct DesLevel {
    std::string name;
    LevelScript script; ///< Its lines are those of the .des file.
};

/// Turns each level of a .des file, in the language of NetHack 3.4 or 3.6, into a script that makes the same calls as
/// a Lua level file. Throws BadInput with the file and line.
std::vector<DesLevel> read_des_file(const std::string& file, std::string_view text);

} // namespace farlook::importer
