#include "data/store/written_rows.h"

#include "data/store/fact_rows.h"
#include "data/store/packed_fields.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::store {
namespace {

constexpr std::string_view headings_part = "articles";
constexpr int packed_heading_fields = 7;
const char* const from_game_articles = " FROM articles CROSS JOIN article_games ON article = id AND game = ?";

std::optional<doc::Glyph> glyph_from(std::pair<std::string_view, std::string_view> symbol_and_color) {
    const auto [symbol, color] = symbol_and_color;
    return symbol.empty() ? std::nullopt : std::optional(doc::Glyph{symbol.front(), std::string(color)});
}

void select_citations(const sqlite::Connection& database, long id, Article& article) {
    auto row = database.select(
        "SELECT key, file, line, function, game, coalesce(games.name, old.name), "
        "coalesce(games.repository, old.repository), coalesce(games.commit_hash, old.commit_hash) "
        "FROM article_citations LEFT JOIN games ON games.id = game LEFT JOIN old_releases AS old ON old.id = game "
        "WHERE article = ? ORDER BY key, article_citations.position",
        id);
    while (row.next()) {
        const GameInfo release{
            .id = row.text(4), .name = row.text(5), .repository = row.text(6), .commit = row.text(7)};
        article.citations[row.text(0)].push_back(source_in_row(row, 1, release));
    }
}

/// The row has the columns key, type and value.
void read_written_cell(const sqlite::Statement& row, doc::Value& cell) {
    const std::string_view type = row.view(1);
    if (type == "flag") {
        cell = row.number(2) != 0;
    } else if (type == "number") {
        cell = row.number(2);
    } else if (type == "text") {
        cell = row.text(2);
    } else {
        if (!std::holds_alternative<std::vector<std::string>>(cell)) {
            cell = std::vector<std::string>();
        }
        if (!row.is_null(2)) {
            std::get<std::vector<std::string>>(cell).push_back(row.text(2));
        }
    }
}

} // namespace

std::vector<Source> sources_of(sqlite::Statement& rows, const Game& game) {
    std::vector<Source> sources;
    while (rows.next()) {
        sources.push_back(source_in_row(rows, 0, game.info()));
    }
    return sources;
}

std::vector<std::string> texts_of(sqlite::Statement& rows) {
    std::vector<std::string> texts;
    while (rows.next()) {
        texts.push_back(rows.text(0));
    }
    return texts;
}

void pack_article_headings(const sqlite::Connection& database, const std::string& game) {
    std::string packed;
    auto row = database.select("SELECT title, kind, subject, summary, symbol, color, (SELECT group_concat(keyword, "
                               "char(10)) FROM article_keywords AS own WHERE own.article = id)" +
                                   std::string(from_game_articles) + " ORDER BY title",
                               game);
    while (row.next()) {
        for (int column = 0; column < packed_heading_fields; ++column) {
            pack_field(packed, row.view(column));
        }
    }
    insert_packed(database, game, headings_part, packed);
}

std::vector<ArticleHeading> select_articles(const sqlite::Connection& database, const Game& game) {
    PackedFields packed(database, game.id(), headings_part);
    const auto text = [&] { return std::string(packed.next()); };
    std::vector<ArticleHeading> headings;
    headings.reserve(packed.left() / packed_heading_fields);
    while (!packed.empty()) {
        // A braced list is evaluated in order.
        headings.push_back(
            {text(), text(), text(), text(), glyph_from({packed.next(), packed.next()}), split(packed.next(), '\n')});
    }
    return headings;
}

std::optional<Article> select_article(const sqlite::Connection& database, const Game& game, std::string_view title) {
    auto row = database.select("SELECT id, title, kind, subject, summary, symbol, color, written_in, body_line, body" +
                                   std::string(from_game_articles) + " WHERE title = ?",
                               game.id(), title);
    if (!row.next()) {
        return std::nullopt;
    }
    const long id = row.number(0);
    Article article{{row.text(1), row.text(2), row.text(3), row.text(4), glyph_from({row.view(5), row.view(6)})}};
    article.origin = {row.text(7), static_cast<int>(row.number(8))};
    article.body = row.text(9);
    row = database.select("SELECT game FROM article_games JOIN games ON id = game WHERE article = ? ORDER BY position",
                          id);
    article.games = texts_of(row);
    row = database.select("SELECT scenario FROM article_questions WHERE article = ? ORDER BY position", id);
    article.questions = texts_of(row);
    row = database.select("SELECT spelling FROM page_names INDEXED BY other_spellings "
                          "WHERE game = ? AND name = ? AND kind = ? AND spelling != name",
                          game.id(), article.title, article.kind);
    article.aliases = texts_of(row);
    select_citations(database, id, article);
    return article;
}

std::optional<Description> select_description(const sqlite::Connection& database, const Game& game,
                                              std::string_view name) {
    auto row = database.select("SELECT id, text, blessed, uncursed, cursed, confused FROM description_names "
                               "JOIN descriptions ON id = description WHERE name = ?",
                               name);
    auto sources = database.prepare("SELECT file, line, function FROM description_sources "
                                    "WHERE description = ? AND game = ? ORDER BY position");
    while (row.next()) {
        std::vector<Source> found = sources_of(sources.with(row.number(0), game.id()), game);
        if (!found.empty()) {
            return Description{row.text(1), row.text(2), row.text(3), row.text(4), row.text(5), std::move(found)};
        }
    }
    return std::nullopt;
}

std::vector<WrittenTable> select_written_tables(const sqlite::Connection& database) {
    std::vector<WrittenTable> tables;
    for (auto row = database.select("SELECT name, title FROM written_tables ORDER BY name"); row.next();) {
        tables.push_back({row.text(0), row.text(1)});
    }
    return tables;
}

std::optional<WrittenTable> select_written_table(const sqlite::Connection& database, const Game& game,
                                                 std::string_view name) {
    auto row = database.select("SELECT name, title FROM written_tables WHERE name = ?", name);
    if (!row.next()) {
        return std::nullopt;
    }
    WrittenTable table{row.text(0), row.text(1)};
    row = database.select("SELECT key, title FROM written_columns WHERE table_name = ? ORDER BY position", name);
    while (row.next()) {
        table.columns.push_back({row.text(0), row.text(1)});
    }
    auto cells = database.prepare("SELECT key, type, value FROM written_cells WHERE row_id = ? ORDER BY key, member");
    auto sources = database.prepare("SELECT file, line, function FROM written_row_sources "
                                    "WHERE row_id = ? AND game = ? ORDER BY position");
    row = database.select("SELECT id FROM written_rows WHERE table_name = ? AND "
                          "EXISTS (SELECT 1 FROM written_row_sources WHERE row_id = id AND game = ?) ORDER BY id",
                          name, game.id());
    while (row.next()) {
        WrittenTable::Row written{{}, sources_of(sources.with(row.number(0), game.id()), game)};
        written.cells.resize(table.columns.size());
        for (cells.with(row.number(0)); cells.next();) {
            const std::string_view key = cells.view(0);
            for (std::size_t column = 0; column < table.columns.size(); ++column) {
                if (table.columns[column].key == key) {
                    read_written_cell(cells, written.cells[column]);
                }
            }
        }
        table.rows.push_back(std::move(written));
    }
    return table;
}

std::vector<LiveQuery> select_live_queries(const sqlite::Connection& database, const Game& game) {
    std::vector<LiveQuery> queries;
    auto row =
        database.select("SELECT query, written_in, line FROM live_queries WHERE game = ? ORDER BY 2, 3", game.id());
    while (row.next()) {
        queries.push_back({row.text(0), {row.text(1), static_cast<int>(row.number(2))}});
    }
    return queries;
}

} // namespace farlook::store
