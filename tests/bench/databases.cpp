#include "tests/bench/databases.h"

#include "data/store/sqlite.h"
#include "tests/support/paths/paths.h"

#include <filesystem>

namespace farlook::bench {
namespace {

void write_changed_copy(const std::string& path, const std::string& script) {
    std::filesystem::copy_file(test::build_path("share/farlook/farlook.db"), path,
                               std::filesystem::copy_options::overwrite_existing);
    sqlite::Connection::to_file(path, sqlite::Connection::Access::Write).execute("BEGIN;" + script + "COMMIT;");
}

} // namespace

void make_tenfold_database() {
    std::string script =
        "CREATE TEMP TABLE copies (mark); INSERT INTO copies VALUES ('a'), ('b'), ('c'), ('d'), "
        "('e'), ('f'), ('g'), ('h'), ('i'); INSERT INTO games SELECT id || mark, name || mark, 0, "
        "ancestor, position + 100, repository, commit_hash FROM games, copies; INSERT INTO search_text "
        "SELECT name, text, kind, replace(games, ' ', mark || ' ') FROM search_text, copies; INSERT OR IGNORE INTO "
        "search_rows "
        "SELECT rowid, games, kind, name, substr(text, 1, 80) FROM search_text;";
    for (const std::string table :
         {"packed_fields", "items", "monsters", "artifacts", "page_names", "rule_citations", "rule_settings"}) {
        script += "CREATE TEMP TABLE more AS SELECT * FROM " + table +
                  ", copies ORDER BY mark; UPDATE more SET game = game || mark; " +
                  "ALTER TABLE more DROP COLUMN mark; INSERT INTO " + table + " SELECT * FROM more; DROP TABLE more;";
    }
    write_changed_copy("tenfold.db", script);
}

void make_official_database() {
    std::string script = "DELETE FROM games WHERE NOT official;";
    for (const std::string table : {"game_aliases", "packed_fields", "items", "monsters", "artifacts", "roles", "races",
                                    "scenario_support", "rule_settings", "rule_citations", "article_games",
                                    "message_sources", "written_row_sources", "live_queries", "page_names"}) {
        script += "DELETE FROM " + table + " WHERE game NOT IN (SELECT id FROM games);";
    }
    script += "DELETE FROM articles WHERE id NOT IN (SELECT article FROM article_games);"
              "DELETE FROM messages WHERE id NOT IN (SELECT message FROM message_sources);"
              "DELETE FROM message_subjects WHERE message NOT IN (SELECT id FROM messages);"
              "DELETE FROM written_rows WHERE id NOT IN (SELECT row_id FROM written_row_sources);"
              "DELETE FROM search_text WHERE NOT EXISTS (SELECT 1 FROM games AS kept WHERE instr(search_text.games, "
              "' ' || kept.id || ' ')); INSERT INTO search_text (search_text) VALUES ('optimize');";
    write_changed_copy("official.db", script);
}

} // namespace farlook::bench
