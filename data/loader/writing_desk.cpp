#include "data/loader/writing_desk.h"

#include "data/loader/sources.h"
#include "data/store/fact_rows.h"
#include "data/store/written_rows.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::loader {

WritingDesk::WritingDesk(const sqlite::Connection& database, Problems& problems)
    : database_(database), problems_(problems), games_(store::select_games(database)) {
    game_ids_ = store::texts_of(database_.prepare("SELECT id FROM games").with());
    release_ids_ = store::texts_of(database_.prepare("SELECT id FROM games UNION SELECT id FROM old_releases").with());
}

std::vector<Source> WritingDesk::sources(const Entry& list, bool allows_old_releases) const {
    const std::vector<std::string>& ids = allows_old_releases ? release_ids_ : game_ids_;
    std::vector<Source> all;
    for (const Entry& entry : list.list()) {
        const std::string& text = entry.text();
        const std::string game = text.substr(0, text.find(' '));
        if (std::find(ids.begin(), ids.end(), game) == ids.end()) {
            entry.complain(unknown_name_message("game", game, ids));
        } else if (std::optional<Source> source = parse_source(trimmed(text.substr(game.size())), entry)) {
            source->game = game;
            all.push_back(std::move(*source));
        }
    }
    return all;
}

void WritingDesk::insert_sources(const char* sql, long owner, const std::vector<Source>& sources) {
    long position = 0;
    for (const Source& source : sources) {
        run(sql, owner, ++position, source.game, source.file, source.line, source.function);
    }
}

std::set<std::string> WritingDesk::games_of(const std::vector<Source>& sources) {
    std::set<std::string> ids;
    for (const Source& source : sources) {
        ids.insert(source.game);
    }
    return ids;
}

bool WritingDesk::check_game(const std::string& id, const Entry& entry) const {
    const bool is_known = std::find(game_ids_.begin(), game_ids_.end(), id) != game_ids_.end();
    if (!is_known) {
        entry.complain(unknown_name_message("game", id, game_ids_));
    }
    return is_known;
}

void WritingDesk::check_game_words(const std::vector<std::string>& words, const Origin& origin) const {
    std::vector<std::string> choices = game_ids_;
    choices.insert(choices.end(), {"official", "variants", "all"});
    for (const std::string& word : words) {
        if (std::find(choices.begin(), choices.end(), word) == choices.end()) {
            problems_.add(origin, unknown_name_message("game", word, choices));
        }
    }
}

void WritingDesk::check(const markup::Spans& spans, const std::string& game, const Origin& origin,
                        const Citations& citations) {
    using Kind = markup::Span::Kind;
    for (const markup::Span& span : spans) {
        const auto here = [&] { return Origin{origin.file, origin.line + span.line}; };
        if (span.kind == Kind::Link) {
            if (!database_.prepare("SELECT 1 FROM page_names WHERE game = ? AND spelling = ?")
                     .with(game, span.text)
                     .next()) {
                problems_.add(
                    here(), unknown_in_game("page", span.text, game, "SELECT spelling FROM page_names WHERE game = ?"));
            }
        } else if (span.kind == Kind::Cite || span.kind == Kind::CiteHistory) {
            const auto found = citations.find(span.text);
            if (found == citations.end()) {
                problems_.add(here(), "[cite] has no key " + in_quotes(span.text));
            } else if (span.kind == Kind::Cite && !games_of(found->second).contains(game)) {
                problems_.add(here(), "the citation " + in_quotes(span.text) + " has no source for " + game);
            }
        } else if (span.kind == Kind::Ask || span.kind == Kind::Chance || span.kind == Kind::Fact) {
            keep_query(span.written, game, here());
        }
    }
}

std::string WritingDesk::check_inline(const Entry& entry, const std::set<std::string>& games) {
    markup::Faults faults;
    const markup::Spans spans = markup::parse_inline(entry.text(), faults);
    report(faults, entry.origin);
    for (const std::string& game : games) {
        check(spans, game, entry.origin);
    }
    return markup::plain_text(spans);
}

void WritingDesk::report(const markup::Faults& faults, const Origin& origin) const {
    for (const markup::Fault& fault : faults) {
        problems_.add({origin.file, origin.line + fault.line}, fault.message);
    }
}

void WritingDesk::keep_query(const std::string& query, const std::string& game, const Origin& origin) {
    run("INSERT OR IGNORE INTO live_queries VALUES (?, ?, ?, ?)", game, query, origin.file, origin.line);
}

void WritingDesk::index_text(const std::string& name, const std::string& kind, const TextByGame& texts) {
    std::map<std::string, std::string> games_by_text;
    for (const auto& [game, text] : texts) {
        games_by_text[simplified(text)] += ' ' + game;
    }
    for (const auto& [text, games] : games_by_text) {
        run("INSERT INTO search_text VALUES (?, ?, ?, ?)", name, text, kind, games + ' ');
        run("INSERT INTO search_rows VALUES (last_insert_rowid(), ?1, ?2, ?3, "
            "substr(?4, 1, 80) || iif(length(?4) > 80, '...', ''))",
            games + ' ', kind, name, text);
    }
}

std::string WritingDesk::unknown_in_game(const std::string& what, const std::string& name, const std::string& game,
                                         const char* names_sql) {
    return unknown_name_message(game + ' ' + what, name, store::texts_of(database_.prepare(names_sql).with(game)));
}

} // namespace farlook::loader
