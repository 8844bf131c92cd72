#pragma once

#include "model/pages/search.h"
#include "model/pages/searching/labels.h"

namespace farlook::pages {

/// Lower is better.
struct SearchRank {
    SearchHit::Match match = SearchHit::Match::Name;
    std::size_t distance = 0;

    auto operator<=>(const SearchRank&) const = default;
};

/// A search's text, taken as a name or the beginning of one.
class TypedName {
public:
    TypedName(const Knowledge& knowledge, std::string_view text);

    /// Without near misses.
    std::optional<SearchRank> rank(const Label& label) const;
    std::optional<SearchRank> near_miss(const Label& label) const;

    const std::string& text() const { return text_; }
    const std::string& plain() const { return readings_[0]; }
    const std::string& in_games_words() const { return readings_[1]; }

private:
    std::string text_;
    std::vector<std::string> readings_;
    std::vector<std::string> words_;
};

} // namespace farlook::pages
