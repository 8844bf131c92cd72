#pragma once

#include "model/game/knowledge.h"

/// What a page is about, with the sentence that defines it on a wiki.
namespace farlook::wiki {

doc::Subject subject_of(const Game& game, const ItemKind& item);
doc::Subject subject_of(const Game& game, const Species& species);
doc::Subject subject_of(const Game& game, const Artifact& artifact);
doc::Subject subject_of(const Game& game, const ArticleHeading& article);
doc::Subject subject_of_level(const Game& game, const std::string& name);

} // namespace farlook::wiki
