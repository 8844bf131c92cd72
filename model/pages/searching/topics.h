#pragma once

#include "model/pages/searching/labels.h"

namespace farlook::pages {

/// Something that a player's words may be about.
struct Topic {
    std::string name;
    std::string kind;
    double score = 0;    ///< About 1 if its name is all that was asked.
    doc::Settings given; ///< For a question: the monster or item that the words name.
};

/// `terms` are the words without stop words, of which the last may be unfinished. A rare term counts for more than a
/// common one, and one in a label for more than one in the text. `texts` are those that hold every term.
std::vector<Topic> topics_of(const Knowledge& knowledge, const Game& game, const std::vector<std::string>& terms,
                             const Labels& labels, const std::vector<TextMatch>& texts);

} // namespace farlook::pages
