#include "data/loader/writings.h"
#include "model/text/strings.h"

namespace farlook::loader {
namespace {

using DescribedNames = std::set<std::pair<std::string, std::string>>;

void name_description(WritingDesk& desk, long id, const Entry& name, const std::set<std::string>& games,
                      const std::string& words, DescribedNames& described) {
    auto page =
        desk.database().prepare("SELECT kind, name FROM page_names WHERE game = ? AND spelling = ? AND spelling = name "
                                "AND kind IN ('item', 'artifact', 'monster')");
    std::map<std::pair<std::string, std::string>, WritingDesk::TextByGame> texts;
    for (const std::string& game : games) {
        if (!page.with(game, name.text()).next()) {
            name.complain(desk.unknown_in_game("item", name.text(), game,
                                               "SELECT name FROM items WHERE game = ?1 "
                                               "UNION SELECT name FROM artifacts WHERE game = ?1 "
                                               "UNION SELECT name FROM monsters WHERE game = ?1"));
        } else if (!described.emplace(lower_case(name.text()), game).second) {
            name.complain(in_quotes(name.text()) + " already has a description for " + game);
        } else {
            texts[{page.text(1), page.text(0)}][game] = words;
        }
    }
    desk.run("INSERT OR IGNORE INTO description_names VALUES (?, ?)", name.text(), id);
    for (const auto& [named, text] : texts) {
        desk.index_text(named.first, named.second, text);
    }
}

void load_description(WritingDesk& desk, const Entry& entry, DescribedNames& described) {
    entry.allow_only({"names", "text", "blessed", "uncursed", "cursed", "confused", "sources"});
    const std::vector<Source> sources = desk.sources(entry.required("sources"));
    const std::set<std::string> games = WritingDesk::games_of(sources);
    std::string words = desk.check_inline(entry.required("text"), games);
    for (const char* state : {"blessed", "uncursed", "cursed", "confused"}) {
        if (entry[state]) {
            words += ' ' + capitalized(state) + ": " + desk.check_inline(entry[state], games);
        }
    }
    desk.run("INSERT INTO descriptions VALUES (NULL, coalesce(?, ''), ?, ?, ?, ?)", entry["text"].text(),
             entry["blessed"].text(), entry["uncursed"].text(), entry["cursed"].text(), entry["confused"].text());
    const long id = desk.database().last_id();
    desk.insert_sources("INSERT INTO description_sources VALUES (?, ?, ?, ?, ?, ?)", id, sources);
    for (const Entry& name : entry.required("names").list()) {
        name_description(desk, id, name, games, words, described);
    }
}

} // namespace

void load_descriptions(WritingDesk& desk, const std::string& folder) {
    DescribedNames described;
    for (const std::string& path : toml_files(folder + "/descriptions")) {
        const Entry file = read_entries(path, desk.problems());
        file.allow_only({"item", "monster"});
        for (const char* kind : {"item", "monster"}) {
            for (const Entry& entry : file[kind].list()) {
                load_description(desk, entry, described);
            }
        }
    }
}

} // namespace farlook::loader
