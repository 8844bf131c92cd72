#pragma once

#include "model/document/document.h"
#include "model/reading/hero/hero.h"

namespace farlook {

/// What is known and what is not, the inventory, and the lines that were not read.
doc::Document hero_document(const Hero& hero);
/// One line: "Ada, turn 37, 12 of 18 hit points, hungry, 4 items as of turn 1".
Phrase hero_summary(const Hero& hero);

/// How one line is understood, with the candidates if it may be several kinds.
doc::Document item_line_document(const Game& game, const ItemLine& line);

/// The line's reading under fixed keys, with std::monostate where the line does not say.
std::vector<doc::Fact> item_line_facts(const ItemLine& line);

} // namespace farlook
