#include "data/loader/load.h"

#include "data/facts/fact_file.h"
#include "data/loader/games.h"
#include "data/loader/search_index.h"
#include "data/loader/translations.h"
#include "data/loader/writings.h"
#include "data/store/page_checksums.h"
#include "data/store/written_rows.h"

#include <filesystem>
#include <functional>

namespace farlook::loader {
namespace {

using LoadStep = std::function<void(const sqlite::Connection&, Problems&)>;

/// `start` is a database to begin with, or empty.
std::vector<std::string> write_database(const std::string& start, const std::string& output, const LoadStep& step) {
    const std::string draft = output + ".draft";
    std::filesystem::create_directories(std::filesystem::absolute(output).parent_path());
    std::filesystem::remove(draft);
    if (!start.empty()) {
        std::filesystem::copy_file(start, draft);
    }
    Problems problems;
    {
        const auto database = sqlite::Connection::to_file(draft, sqlite::Connection::Access::Write);
        // Without secure_delete a freed page may never be written, and would have no checksum.
        database.execute("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA secure_delete = ON");
        if (start.empty()) {
            sqlite::start_page_checksums(database);
        }
        database.execute("BEGIN");
        step(database, problems);
        database.execute("COMMIT");
    }
    if (problems.lines().empty()) {
        std::filesystem::rename(draft, output);
    } else {
        std::filesystem::remove(draft);
    }
    return problems.lines();
}

} // namespace

std::vector<std::string> load_facts(const std::string& folder, const std::string& output) {
    return write_database({}, output, [&](const sqlite::Connection& database, Problems& problems) {
        database.execute(read_fact_file(folder + "/schema.sql"));
        load_games(database, folder, problems);
    });
}

std::vector<std::string> load_writings(const std::string& folder, const std::string& facts, const std::string& output,
                                       const std::string& catalogues) {
    return write_database(facts, output, [&](const sqlite::Connection& database, Problems& problems) {
        load_old_releases(database, folder, problems);
        WritingDesk desk(database, problems);
        load_rulebooks(desk, folder);
        const std::vector<ArticleDraft> articles = begin_articles(desk, folder);
        load_aliases(desk, folder);
        for (const ArticleDraft& article : articles) {
            finish_article(desk, article);
        }
        for (const GameInfo& game : desk.games()) {
            store::pack_article_headings(database, game.id);
        }
        load_descriptions(desk, folder);
        load_messages(desk, folder);
        load_tables(desk, folder);
        if (!catalogues.empty()) {
            load_translations(database, catalogues, problems);
        }
        finish_search_index(database);
    });
}

} // namespace farlook::loader
