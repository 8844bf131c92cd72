#pragma once

#include "model/document/document.h"

#include <map>
#include <set>

namespace farlook::gui {

/// What a page said for another game, to tell what differs. Citations do not count, since they always do.
class Baseline {
public:
    explicit Baseline(const doc::Document& document);

    bool has(const doc::Inlines& content) const;
    bool has(const doc::Row& row) const;
    /// What the fact was, if it was something else; empty if the page did not have it.
    std::optional<doc::Cell> other_value(const doc::FactBox& box, const doc::Fact& fact) const;

private:
    void add(const std::vector<doc::ListItem>& items);

    std::set<std::string> texts_;
    std::multimap<std::string, doc::Cell> facts_;
};

} // namespace farlook::gui
