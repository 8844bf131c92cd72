#pragma once

#include "app/cli/command.h"

namespace farlook::cli {

std::string general_help();
std::string command_help(const Command& command);

} // namespace farlook::cli
