#pragma once

#include "export/audit/game_scope.h"

namespace farlook {

/// What the page says around a table, box or list.
struct Surroundings {
    std::vector<std::string> titles; ///< Its caption and the headings above it, the nearest first.
    std::string page_title;
    std::string introduction; ///< The paragraph directly before it.
    GameScope scope;
};

/// A page's title, lead, headings and version tag.
class PageContext {
public:
    PageContext(PageAudit& audit, std::string title);

    const GameScope& scope() const { return scope_; }
    /// The official release that the version tag names, if it names one that Farlook has.
    const std::string& tagged_game() const { return tagged_game_; }
    /// The first bold words before any heading.
    const std::string& lead() const { return lead_; }

    Surroundings around(std::size_t offset) const;
    Surroundings around(const WikiTable& table) const;

private:
    struct Section {
        std::size_t begin = 0;
        std::size_t level = 0;
        std::vector<std::string> titles;
        GameScope scope;
    };

    void read_version_tags();
    void read_lines();
    void add_section(TextRange line, std::vector<std::size_t>& open);
    std::string paragraph_before(std::size_t offset) const;

    PageAudit& audit_;
    std::string title_;
    std::string lead_;
    std::string tagged_game_;
    GameScope scope_;
    std::vector<Section> sections_;
};

} // namespace farlook
