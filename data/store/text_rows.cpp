#include "data/store/text_rows.h"

#include <algorithm>
#include <functional>

namespace farlook::store {
namespace {

/// A snippet reads its whole text again, which is most of a search's work.
constexpr std::size_t most_snippets = 12;

struct MatchedRow {
    long id = 0;
    double relevance = 0;
    TextMatch match;
};

std::vector<MatchedRow> ranked_rows(const sqlite::Connection& database, const Game& game, const std::string& query,
                                    std::string_view left_out_kind) {
    auto row = database.select("SELECT id, -1e6 * bm25(search_text, 5.0) + 1, found.name, found.kind, opening "
                               "FROM search_text CROSS JOIN search_rows AS found ON id = search_text.rowid "
                               "WHERE search_text MATCH ? AND instr(found.games, ?) AND found.kind != ?",
                               query, ' ' + game.id() + ' ', left_out_kind);
    std::vector<MatchedRow> rows;
    while (row.next()) {
        const auto relevance = static_cast<double>(row.number(1));
        rows.push_back({row.number(0), relevance, {row.text(2), row.text(3), row.text(4), relevance}});
    }
    std::ranges::stable_sort(rows, std::greater(), &MatchedRow::relevance);
    return rows;
}

std::vector<TextMatch> matches_of(std::vector<MatchedRow> rows) {
    std::vector<TextMatch> matches;
    matches.reserve(rows.size());
    for (MatchedRow& row : rows) {
        matches.push_back(std::move(row.match));
    }
    return matches;
}

} // namespace

std::vector<TextMatch> select_text_matches(const sqlite::Connection& database, const Game& game,
                                           const std::string& query) {
    std::vector<MatchedRow> rows = ranked_rows(database, game, query, "none");
    if (rows.empty()) {
        return {};
    }
    std::string ids = " ";
    for (std::size_t index = 0; index < std::min(rows.size(), most_snippets); ++index) {
        ids += std::to_string(rows[index].id) + ' ';
    }
    // With IN, FTS5 would run the query again for each id.
    auto row = database.select("SELECT rowid, snippet(search_text, 1, '', '', '...', 14) FROM search_text "
                               "WHERE search_text MATCH ? AND instr(?, ' ' || rowid || ' ')",
                               query, ids);
    while (row.next()) {
        std::ranges::find(rows, row.number(0), &MatchedRow::id)->match.snippet = row.text(1);
    }
    return matches_of(std::move(rows));
}

std::vector<TextMatch> select_page_matches(const sqlite::Connection& database, const Game& game,
                                           const std::string& query) {
    return matches_of(ranked_rows(database, game, query, "message"));
}

} // namespace farlook::store
