#pragma once

#include "model/game/knowledge.h"

namespace farlook::pages {

/// Words by which a page, a table or a question is known.
struct Label {
    enum class Sort { Name, Alias, Keyword, Sentence };

    std::string spelling;
    std::string plain; ///< In plain spelling.
    Sort sort = Sort::Name;
    std::string name;
    std::string kind;
};

std::vector<Label> labels_of(const Knowledge& knowledge, const Game& game, const std::vector<ArticleHeading>& articles);

} // namespace farlook::pages
