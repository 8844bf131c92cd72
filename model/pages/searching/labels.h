#pragma once

#include "model/game/knowledge.h"

#include <deque>
#include <memory>
#include <memory_resource>

namespace farlook::pages {

/// Words by which a page, a table or a question is known.
struct Label {
    enum class Sort { Name, Alias, Keyword, Sentence };

    std::string_view spelling;
    std::string_view plain; ///< In plain spelling.
    Sort sort = Sort::Name;
    std::string_view name;
    std::string_view kind;
};

/// A game's thousands of labels. A cold search makes them all, so their texts share a few blocks of memory.
class Labels {
public:
    Labels(const Knowledge& knowledge, const Game& game, const std::vector<ArticleHeading>& articles);

    auto begin() const { return labels_.begin(); }
    auto end() const { return labels_.end(); }

private:
    void add(std::string_view spelling, Label::Sort sort, std::string_view name, std::string_view kind);
    std::string_view kept(std::string_view text, std::string_view likely_same);

    std::unique_ptr<std::pmr::monotonic_buffer_resource> texts_;
    std::deque<Label> labels_;
};

} // namespace farlook::pages
