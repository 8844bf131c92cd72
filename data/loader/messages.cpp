#include "data/loader/writings.h"
#include "data/store/written_rows.h"
#include "model/text/strings.h"

namespace farlook::loader {
namespace {

void add_message_subject(WritingDesk& desk, long id, const Entry& subject) {
    // A title comes before another article's alias.
    auto& page = desk.prepared("SELECT page_names.name FROM games CROSS JOIN page_names ON game = id "
                               "WHERE spelling = ? ORDER BY spelling != page_names.name LIMIT 1");
    if (page.with(subject.text()).next()) {
        desk.run("INSERT OR IGNORE INTO message_subjects VALUES (?, ?)", id, page.text(0));
    } else {
        subject.complain(unknown_name_message("article", subject.text(),
                                              store::texts_of(desk.prepared("SELECT title FROM articles").with())));
    }
}

void load_message(WritingDesk& desk, const Entry& entry) {
    entry.allow_only({"text", "meaning", "subjects", "questions", "sources"});
    const std::vector<Source> sources = desk.sources(entry.required("sources"));
    const std::set<std::string> games = WritingDesk::games_of(sources);
    const std::string& text = entry.required("text").text();
    const std::string meaning = desk.check_inline(entry.required("meaning"), games);
    if (text.empty() || meaning.empty()) {
        return;
    }
    const std::string own_words = lower_case(replaced(text, "%s", ""));
    if (own_words.find('%') != std::string::npos ||
        own_words.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos) {
        entry["text"].complain("a message needs words of its own, and only %s may stand for others");
    }
    desk.run("INSERT INTO messages VALUES (NULL, ?, ?)", text, entry["meaning"].text());
    const long id = desk.database().last_id();
    desk.insert_sources("INSERT INTO message_sources VALUES (?, ?, ?, ?, ?, ?)", id, sources);
    for (const Entry& subject : entry["subjects"].list()) {
        add_message_subject(desk, id, subject);
    }
    for (const std::string& scenario : entry["questions"].texts()) {
        desk.run("INSERT OR IGNORE INTO message_questions VALUES (?, ?)", id, scenario);
        desk.keep_query("{ask " + scenario + '}', desk.games().front().id, entry["questions"].origin);
    }
    WritingDesk::TextByGame texts;
    for (const std::string& game : games) {
        texts[game] = meaning;
    }
    desk.index_text(text, "message", texts);
}

} // namespace

void load_messages(WritingDesk& desk, const std::string& folder) {
    for (const std::string& path : toml_files(folder + "/messages")) {
        const Entry file = read_entries(path, desk.problems());
        file.allow_only({"message"});
        for (const Entry& entry : file["message"].list()) {
            load_message(desk, entry);
        }
    }
}

} // namespace farlook::loader
