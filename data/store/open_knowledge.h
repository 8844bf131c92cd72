#pragma once

#include "model/game/knowledge.h"

#include <memory>

namespace farlook {

/// FARLOOK_DATA (the database, or its folder) if that is set, or else ../share/farlook/farlook.db from the running
/// program's folder. `program` is argv[0], for systems that do not say where a program is.
std::string find_database(std::string_view program = {});

/// Each pack is a folder as farlook-import writes it, and adds a game; the file is never changed.
/// Throws BadInput if the database is missing or damaged, or with the file and line of a pack's fault.
std::unique_ptr<Knowledge> open_knowledge(const std::string& path, const std::vector<std::string>& packs = {});

} // namespace farlook
