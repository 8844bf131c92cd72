#pragma once

#include "app/commands/running/command.h"

namespace farlook::commands {

std::string general_help();
std::string command_help(const Command& command);

} // namespace farlook::commands
