#include "data/loader/message_wording.h"
#include "data/loader/writings.h"
#include "data/store/written_rows.h"
#include "model/text/strings.h"

namespace farlook::loader {
namespace {

constexpr long rarest_rank = 5;
constexpr long usual_rank = 3;

void add_message_subject(WritingDesk& desk, long id, const Entry& subject) {
    // A title comes before another article's alias.
    auto page = desk.database().prepare("SELECT page_names.name FROM games CROSS JOIN page_names ON game = id "
                                        "WHERE spelling = ? ORDER BY spelling != page_names.name LIMIT 1");
    if (page.with(subject.text()).next()) {
        desk.run("INSERT OR IGNORE INTO message_subjects VALUES (?, ?)", id, page.text(0));
    } else {
        subject.complain(unknown_name_message(
            "article", subject.text(), store::texts_of(desk.database().prepare("SELECT title FROM articles").with())));
    }
}

/// Reads "FILE FUNCTION GAME:LINE,LINE GAME:LINE; FILE ...", where the function may be left out.
std::vector<Source> message_places(const WritingDesk& desk, const Entry& at) {
    std::vector<Source> sources;
    for (const std::string& place : split(at.text(), ';')) {
        const std::vector<std::string> words = split(place, ' ');
        const bool has_function = words.size() > 1 && words[1].find(':') == std::string::npos;
        const std::size_t first_game = has_function ? 2 : 1;
        bool is_sound = words.size() > first_game && words[0].find(':') == std::string::npos;
        for (std::size_t index = first_game; is_sound && index < words.size(); ++index) {
            const std::vector<std::string> parts = split(words[index], ':');
            is_sound = parts.size() == 2;
            for (const std::string& number : split(is_sound ? parts[1] : "", ',')) {
                const long line = parse_integer(number).value_or(0);
                is_sound = is_sound && line > 0 && line < 1'000'000;
                if (is_sound && desk.check_game(parts[0], at)) {
                    sources.push_back({.game = parts[0],
                                       .file = words[0],
                                       .line = static_cast<int>(line),
                                       .function = has_function ? words[1] : ""});
                }
            }
        }
        if (!is_sound) {
            at.complain(in_quotes(place) +
                        " is not FILE FUNCTION GAME:LINE..., as in 'src/read.c seffects 3.4.3:765 3.6.7:1089,1102'");
        }
    }
    return sources;
}

long message_rank(const Entry& rank) {
    if (rank && (rank.type != Entry::Type::Number || rank.written_number < 1 || rank.written_number > rarest_rank)) {
        rank.complain("'rank' is a number from 1, for an everyday cause, to 5, for a freak");
    }
    return rank ? rank.written_number : usual_rank;
}

/// `text` and `at` are the entry's own, or those of one of its "also".
void load_wording(WritingDesk& desk, const Entry& entry, const Entry& text, const Entry& at,
                  const ShownBlanks& blanks) {
    const std::vector<Source> sources = message_places(desk, at);
    const std::set<std::string> games = WritingDesk::games_of(sources);
    const std::string& pattern = text.text();
    const std::string meaning = desk.check_inline(entry.required("meaning"), games);
    if (trimmed(pattern).empty()) {
        return;
    }
    const auto [shown, words] = check_wording(text, blanks);
    if (shown.empty() || meaning.empty()) {
        return;
    }
    desk.run("INSERT INTO messages VALUES (NULL, ?, ?, ?, ?)", shown, entry["meaning"].text(), pattern,
             message_rank(entry["rank"]));
    const long id = desk.database().last_id();
    desk.insert_sources("INSERT INTO message_sources VALUES (?, ?, ?, ?, ?, ?)", id, sources);
    for (const auto& [word, is_key] : words) {
        desk.run("INSERT INTO message_words VALUES (?, ?, ?)", word, is_key ? 1L : 0L, id);
    }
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
    desk.index_text(shown, "message", texts);
}

} // namespace

void load_messages(WritingDesk& desk, const std::string& folder) {
    const ShownBlanks blanks = load_message_blanks(desk, folder);
    for (const std::string& path : toml_files(folder + "/messages")) {
        const Entry file = read_entries(path, desk.problems());
        file.allow_only({"message"});
        for (const Entry& entry : file["message"].list()) {
            entry.allow_only({"text", "meaning", "rank", "subjects", "questions", "at", "also"});
            load_wording(desk, entry, entry.required("text"), entry.required("at"), blanks);
            for (const Entry& other : entry["also"].list()) {
                if (other.type == Entry::Type::Table) {
                    other.allow_only({"text", "at"});
                    load_wording(desk, entry, other.required("text"), other.required("at"), blanks);
                } else {
                    load_wording(desk, entry, other, entry["at"], blanks);
                }
            }
        }
    }
}

} // namespace farlook::loader
