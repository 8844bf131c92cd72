#pragma once

#include "app/commands/running/console.h"
#include "model/document/document.h"
#include "model/game/knowledge.h"

#include <string>
#include <vector>

namespace farlook::commands {

/// The whole terminal program: gives the exit status, and throws nothing.
int run(const std::vector<std::string>& words, const Console& console);

/// What the command in a wiki comment makes. It can read or write no file. Throws BadInput or NotFound.
doc::Document document_for(const std::vector<std::string>& words, const Knowledge& knowledge);

} // namespace farlook::commands
