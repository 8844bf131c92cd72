#pragma once

#include "data/facts/game_facts.h"

namespace farlook {

/// A table as tab-separated text: the columns' keys, then a line for each fact.
template <class Fact>
std::string table_text(const std::vector<Fact>& facts);

/// The reverse, with every field checked. Throws BadInput, naming the file and line.
template <class Fact>
std::vector<Fact> parse_table_text(const std::string& file, std::string_view text, const GameManifest& game);

} // namespace farlook
