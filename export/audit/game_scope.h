#pragma once

#include "export/audit/page_audit.h"

namespace farlook {

/// The games that some words speak of.
struct NamedGames {
    std::vector<std::string> ids;
    std::string unknown;          ///< A game that Farlook does not have: "SpliceHack", "3.3.0", "before 3.6.7".
    bool has_own_version = false; ///< A variant's version is given, and may not be the one that Farlook has.
    std::string rest;             ///< The other words, in lower case.
};

NamedGames games_named_in(std::string_view text, const std::vector<AuditGame>& games);

/// The game that a part of a page is about.
struct GameScope {
    std::string game; ///< Empty if Farlook does not have it.
    std::string unknown;
    /// Others that it may be about instead. A figure that is true in one is not held against the page.
    std::vector<std::string> rivals;
    /// Releases that the text nearby speaks of. A figure that is true in one is reported, and left to the editor.
    std::vector<std::string> mentioned;
    bool is_certain = true;

    /// The scope under a heading or caption, or in a row or column, with those words.
    GameScope under(const PageAudit& audit, std::string_view title) const;
    /// The scope beside a paragraph or note.
    GameScope beside(const PageAudit& audit, std::string_view prose) const;

    bool operator==(const GameScope&) const = default;
};

Phrase unknown_game_phrase(const GameScope& scope);

} // namespace farlook
