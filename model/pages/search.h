#pragma once

#include "model/game/knowledge.h"
#include "model/pages/searching/labels.h"

#include <span>

namespace farlook::pages {

struct SearchHit {
    enum class Match { Name, Alias, Prefix, Word, NearMiss, Topic, Text };

    std::string name;
    /// "item", "monster", "artifact", an article's kind, "table", "question" (a scenario), "message" or "price".
    std::string kind;
    Match match = Match::Name;
    Phrase snippet;      ///< May be empty.
    doc::Settings given; ///< What the words fill in, for a question.

    /// A message links to a page of its own text, which page() explains.
    doc::Link link() const;
};

/// What every search of one game looks through. Keep it to search again at each keystroke.
struct SearchIndex {
    SearchIndex(const Knowledge& knowledge, const Game& indexed);

    const Game* game;
    std::vector<ArticleHeading> articles;
    Labels labels;
};

/// Everything that matches in any of the games, best first; nothing is cut off.
std::vector<SearchHit> search(const Knowledge& knowledge, const Knowledge::Games& games, std::string_view text);
std::vector<SearchHit> search(const Knowledge& knowledge, std::span<const SearchIndex> indexes, std::string_view text);

/// The columns are "name", "kind" and "snippet".
doc::Table search_table(const std::vector<SearchHit>& hits);

} // namespace farlook::pages
