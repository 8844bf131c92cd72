#pragma once

#include "data/importer/import.h"

namespace farlook {

/// The arguments of farlook-import. Empty details keep what the folder's game.toml already says.
struct ImportRequest {
    std::string source_tree;
    std::string id;
    std::string output;
    std::string name;
    std::string ancestor;
    std::string repository;
    std::string commit;
};

/// Imports a game and writes its pack. Throws BadInput, and then has changed nothing.
void run_import(const ImportRequest& request, const ImportLog& log);

} // namespace farlook
