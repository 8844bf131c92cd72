#include "data/store/open_knowledge.h"

#include "data/store/fact_rows.h"
#include "data/store/message_rows.h"
#include "data/store/packs.h"
#include "data/store/text_rows.h"
#include "data/store/user_sql.h"
#include "data/store/written_rows.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <deque>
#include <mutex>

namespace farlook {
namespace {

using Access = sqlite::Connection::Access;
using TextPairs = std::map<std::string, std::string, std::less<>>;

/// As schema.sql sets them.
constexpr long database_application_id = 1178686027;
constexpr long database_format = 1;

sqlite::Connection open_database_file(const std::string& path) {
    sqlite::Connection database = sqlite::Connection::to_file(path, Access::Read);
    database.execute("PRAGMA busy_timeout = 500");
    // Keeps the read lock instead of taking it for each statement. A new build replaces the file and never writes to
    // it.
    database.execute("PRAGMA locking_mode = EXCLUSIVE");
    const auto setting = [&database](std::string_view pragma) {
        auto row = database.select(pragma);
        return row.next() ? row.number(0) : 0;
    };
    if (setting("PRAGMA application_id") != database_application_id ||
        setting("PRAGMA user_version") != database_format) {
        throw BadInput(
            tr("%1 is not a knowledge base for this version of Farlook; build or install Farlook again").arg(path));
    }
    return database;
}

TextPairs text_pairs(sqlite::Statement rows) {
    TextPairs pairs;
    while (rows.next()) {
        pairs.emplace_hint(pairs.end(), rows.text(0), rows.text(1));
    }
    return pairs;
}

/// Each word becomes a quoted string, so that nothing in it is an operator of FTS5.
std::string full_text_string(const std::string& word) {
    return '"' + replaced(replaced(word, "\"", "\"\""), std::string_view("\0", 1), " ") + '"';
}

/// The last word may be unfinished. The index holds stems, which can be shorter than what is typed ("levit" for
/// "levitat"), so the words that it begins are asked for too: one for each stem that its own stem does not begin.
std::string full_text_query(const sqlite::Connection& database, const std::vector<std::string>& words) {
    std::string finished;
    for (std::size_t index = 0; index + 1 < words.size(); ++index) {
        finished += full_text_string(words[index]) + ' ';
    }
    // The beginning of a word matches too much if it is short.
    if (words.back().size() < 4) {
        return finished + full_text_string(words.back());
    }
    std::string endings = full_text_string(words.back()) + '*';
    auto longer = database.select(
        "SELECT min(word) FROM search_words AS longer WHERE word > ?1 AND word < ?1 || char(0x10FFFF) AND NOT EXISTS "
        "(SELECT 1 FROM search_words WHERE word = ?1 AND instr(longer.stem, stem) = 1) GROUP BY stem",
        lower_case(words.back()));
    if (!longer.next()) {
        return finished + endings;
    }
    do {
        endings += " OR " + full_text_string(longer.text(0));
    } while (longer.next());
    return finished.empty() ? endings : '(' + finished + ") AND (" + endings + ')';
}

class StoredKnowledge final : public Knowledge, private FactStore {
public:
    StoredKnowledge(const std::string& path, const std::vector<std::string>& packs)
        : path_(path), database_(open_database_file(path)) {
        if (!packs.empty()) {
            // Packs join a copy in memory, so that every query sees them as it sees any game.
            static std::atomic<long> copies = 0;
            memory_name_ = "farlook-" + std::to_string(++copies);
            sqlite::Connection copy = sqlite::Connection::to_memory(memory_name_, Access::Write);
            copy.copy_from(database_);
            database_ = std::move(copy);
            for (const std::string& folder : packs) {
                store::add_pack(database_, folder);
            }
        }
        const FactStore& facts = *this;
        for (GameInfo& info : store::select_games(database_)) {
            listed_games_.push_back(&games_.emplace_back(std::move(info), facts));
        }
    }

    const Games& games() const override { return listed_games_; }

    std::vector<ArticleHeading> articles(const Game& game) const override { return read(store::select_articles, game); }
    std::optional<Article> article(const Game& game, std::string_view title) const override {
        return read(store::select_article, game, title);
    }
    std::optional<Description> description(const Game& game, std::string_view name) const override {
        return read(store::select_description, game, name);
    }

    std::vector<MessageText> messages_keyed_by(const Game& game, const std::vector<std::string>& words) const override {
        return read(store::select_messages_keyed_by, game, words);
    }
    std::vector<MessageText> messages_with(const Game& game, const std::vector<std::string>& words,
                                           std::optional<std::size_t> most) const override {
        return read(store::select_messages_with, game, words, most);
    }
    TextPairs message_blanks() const override {
        const std::scoped_lock lock(guard_);
        return text_pairs(database_.select("SELECT name, pattern FROM message_blanks"));
    }
    GameMessage message(const Game& game, long id) const override {
        return read(store::select_messages, game, std::vector{id}).at(0);
    }
    std::vector<GameMessage> messages_about(const Game& game, std::string_view title) const override {
        return read(store::select_messages, game, read(store::select_messages_about, game, title));
    }

    std::vector<WrittenTable> written_tables() const override { return read(store::select_written_tables); }
    std::optional<WrittenTable> written_table(const Game& game, std::string_view name) const override {
        return read(store::select_written_table, game, name);
    }

    std::vector<LiveQuery> live_queries(const Game& game) const override {
        return read(store::select_live_queries, game);
    }

    void visit_page_names(const Game& game, const PageNameVisitor& visit) const override {
        read(store::select_page_names, game, visit);
    }
    std::vector<PageName> pages_spelled(const Game& game, std::string_view spelling) const override {
        const std::scoped_lock lock(guard_);
        auto rows = database_.select("SELECT spelling, name, kind FROM page_names WHERE game = ? AND spelling = ?",
                                     game.id(), spelling);
        std::vector<PageName> names;
        while (rows.next()) {
            names.push_back({rows.text(0), rows.text(1), rows.text(2)});
        }
        return names;
    }
    TextPairs respellings() const override {
        const std::scoped_lock lock(guard_);
        return text_pairs(database_.select("SELECT word, spelling FROM respellings"));
    }
    std::vector<TextMatch> search_text(const Game& game, const std::vector<std::string>& words) const override {
        if (words.empty()) {
            return {};
        }
        const std::scoped_lock lock(guard_);
        return store::select_text_matches(database_, game, full_text_query(database_, words));
    }
    std::vector<TextMatch> pages_with_word(const Game& game, const std::string& word) const override {
        return read(store::select_page_matches, game, full_text_string(word));
    }

    doc::Table sql(std::string_view statement, const std::atomic<bool>* cancelled) const override {
        // A connection of its own keeps a slow statement from holding up other threads.
        return store::run_user_sql(memory_name_.empty() ? open_database_file(path_)
                                                        : sqlite::Connection::to_memory(memory_name_, Access::Read),
                                   statement, cancelled);
    }

    std::vector<std::string> languages() const override {
        const std::scoped_lock lock(guard_);
        // Steps from one language to the next in the index, where DISTINCT would read every row.
        auto rows = database_.select(
            "WITH RECURSIVE codes(code) AS (SELECT min(language) FROM translation UNION ALL "
            "SELECT (SELECT min(language) FROM translation WHERE language > code) FROM codes WHERE code NOTNULL) "
            "SELECT code FROM codes WHERE code NOTNULL");
        return store::texts_of(rows);
    }
    TextPairs translations(std::string_view language) const override {
        const std::scoped_lock lock(guard_);
        return text_pairs(database_.select("SELECT english, text FROM translation WHERE language = ?", language));
    }

private:
    template <class Result, class... Parameters, class... Arguments>
    Result read(Result (*select)(const sqlite::Connection&, Parameters...), const Arguments&... arguments) const {
        const std::scoped_lock lock(guard_);
        return select(database_, arguments...);
    }

    std::vector<ItemKind> items(const GameInfo& game) const override {
        return read(store::select_facts<ItemKind>, game);
    }
    std::vector<Species> monsters(const GameInfo& game) const override {
        return read(store::select_facts<Species>, game);
    }
    std::vector<Artifact> artifacts(const GameInfo& game) const override {
        return read(store::select_facts<Artifact>, game);
    }
    std::vector<Role> roles(const GameInfo& game) const override { return read(store::select_facts<Role>, game); }
    std::vector<Race> races(const GameInfo& game) const override { return read(store::select_facts<Race>, game); }
    std::vector<DungeonBranch> branches(const GameInfo& game) const override {
        return read(store::select_facts<DungeonBranch>, game);
    }

    std::vector<SpecialLevel> levels(const GameInfo& game) const override {
        return read(store::select_facts<SpecialLevel>, game);
    }

    std::vector<LevelLayout> layouts(const GameInfo& game) const override {
        return read(store::select_facts<LevelLayout>, game);
    }

    std::vector<LevelFeature> features(const GameInfo& game, std::string_view layout) const override {
        return read(store::select_features, game, layout);
    }

    Rulebook rulebook(const GameInfo& game) const override { return read(store::select_rulebook, game); }
    std::optional<Source> citation(const GameInfo& game, std::string_view key) const override {
        return read(store::select_citation, game, key);
    }

    std::string path_;
    std::string memory_name_;
    mutable std::mutex guard_;
    sqlite::Connection database_;
    std::deque<Game> games_;
    Games listed_games_;
};

} // namespace

std::unique_ptr<Knowledge> open_knowledge(const std::string& path, const std::vector<std::string>& packs) {
    return std::make_unique<StoredKnowledge>(path, packs);
}

} // namespace farlook
