#pragma once

#include "data/loader/entry.h"
#include "data/store/sqlite.h"
#include "model/pages/markup/markup.h"

#include <set>

namespace farlook::loader {

/// What the loaders of articles, descriptions, messages and tables share: the games, the names of pages, and the
/// checks of sources and markup.
class WritingDesk {
public:
    using Citations = std::map<std::string, std::vector<Source>>;
    /// For each game's id, what its readers see.
    using TextByGame = std::map<std::string, std::string>;

    WritingDesk(const sqlite::Connection& database, Problems& problems);

    const sqlite::Connection& database() const { return database_; }
    Problems& problems() const { return problems_; }
    const std::vector<GameInfo>& games() const { return games_; }

    template <class... Values>
    void run(const char* sql, const Values&... values) {
        database_.prepare(sql).run(values...);
    }

    /// Reads a list of "GAME FILE:LINE FUNCTION".
    std::vector<Source> sources(const Entry& list, bool allows_old_releases = false) const;
    /// The statement takes the owner, position, game, file, line and function.
    void insert_sources(const char* sql, long owner, const std::vector<Source>& sources);
    static std::set<std::string> games_of(const std::vector<Source>& sources);
    /// Adds a problem at the entry if no game has that id.
    bool check_game(const std::string& id, const Entry& entry) const;
    void check_game_words(const std::vector<std::string>& words, const Origin& origin) const;

    /// Checks links and citations, and keeps live queries for later. `origin` is where line 0 is.
    void check(const markup::Spans& spans, const std::string& game, const Origin& origin,
               const Citations& citations = {});
    /// Checks an entry's inline markup for each game, and gives its plain text.
    std::string check_inline(const Entry& entry, const std::set<std::string>& games);
    void report(const markup::Faults& faults, const Origin& origin) const;
    /// A query that only the rules can check; farlook-verify runs it.
    void keep_query(const std::string& query, const std::string& game, const Origin& origin);

    void index_text(const std::string& name, const std::string& kind, const TextByGame& texts);
    /// "unknown WHAT 'x' in GAME; did you mean...?", from the first column of a query that takes the game.
    std::string unknown_in_game(const std::string& what, const std::string& name, const std::string& game,
                                const char* names_sql);

private:
    const sqlite::Connection& database_;
    Problems& problems_;
    std::vector<GameInfo> games_;
    std::vector<std::string> game_ids_;
    std::vector<std::string> release_ids_;
};

} // namespace farlook::loader
