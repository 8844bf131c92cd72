#pragma once

#include "app/commands/running/command.h"

#include <map>

namespace farlook::commands {

struct Arguments {
    const Command* command = nullptr; ///< Null if none was named.
    std::vector<std::string> operands;
    /// The flags that were given. A switch has no values.
    std::map<std::string, std::vector<std::string>, std::less<>> flags;
};

/// Throws BadInput for an unknown command or flag, with the nearest one.
Arguments parse_arguments(const std::vector<std::string>& words);

} // namespace farlook::commands
