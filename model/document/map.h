#pragma once

#include "model/document/document.h"

/// Making and reading a document's maps.
namespace farlook::doc {

/// The place of that key in the map's list, to which it is added if it is new.
std::size_t add_key(Map& map, const MapKey& key);

/// Neighbouring squares of a row that look the same.
struct MapRun {
    std::string symbols;
    const MapKey* key = nullptr; ///< That of its first square.
};

/// Blank squares at the end of the row are left out.
std::vector<MapRun> runs_of(const Map& map, std::size_t row);
/// The bare symbols, every row at its full width.
std::vector<std::string> symbol_rows(const Map& map);
/// An entry for each name: its symbols, and then the name. Blank squares have none.
List legend_of(const Map& map);

} // namespace farlook::doc
