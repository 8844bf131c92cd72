#include "data/loader/writings.h"
#include "data/store/fact_rows.h"
#include "data/store/written_rows.h"
#include "model/text/strings.h"

namespace farlook::loader {

void load_old_releases(const sqlite::Connection& database, const std::string& folder, Problems& problems) {
    const Entry file = read_entries(folder + "/old-releases.toml", problems);
    file.allow_only({"repository", "commits"});
    for (const Entry& commit : file["commits"].members()) {
        database.prepare("INSERT INTO old_releases VALUES (?, ?, ?, ?)")
            .run(commit.key, "NetHack " + commit.key, file["repository"].text(), commit.text());
    }
}

void load_aliases(WritingDesk& desk, const std::string& folder) {
    const Entry file = read_entries(folder + "/aliases.toml", desk.problems());
    file.allow_only({"words", "names"});
    for (const Entry& word : file["words"].members()) {
        if (word.key != lower_case(word.key) || word.key.find(' ') != std::string::npos || word.text().empty()) {
            word.complain("a respelling takes one word in lower case, and gives some text");
        } else {
            desk.run("INSERT INTO respellings VALUES (?, ?)", word.key, word.text());
        }
    }
    auto named = desk.database().prepare("SELECT 1 FROM games CROSS JOIN page_names ON game = id "
                                         "WHERE spelling = ? AND spelling = page_names.name");
    for (const Entry& aliases : file["names"].members()) {
        if (!named.with(aliases.key).next()) {
            auto names = desk.database().select("SELECT DISTINCT name FROM page_names");
            aliases.complain(unknown_name_message("page", aliases.key, store::texts_of(names)));
        }
        for (const std::string& alias : aliases.texts()) {
            desk.run("INSERT OR IGNORE INTO aliases VALUES (?, ?)", alias, aliases.key);
        }
    }
    for (const GameInfo& game : desk.games()) {
        store::finish_page_names(desk.database(), game.id);
    }
}

} // namespace farlook::loader
