#pragma once

#include "model/game/knowledge.h"

namespace farlook::pages {

/// A branch of the subject tree, or a leaf that links to a page or table.
struct Subject {
    Phrase title;
    std::optional<doc::Link> link;
    std::optional<doc::Glyph> glyph;
    std::vector<Subject> children;
};

/// Articles by folder, items by class, artifacts, monsters by class, and tables. Every page of the game is in it.
std::vector<Subject> subject_tree(const Knowledge& knowledge, const Game& game);

} // namespace farlook::pages
