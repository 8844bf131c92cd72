#include "data/loader/writings.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::loader {
namespace {

void check_glyph(const Entry& glyph) {
    glyph.allow_only({"symbol", "color"});
    if (const Entry& symbol = glyph["symbol"]; glyph && symbol.text().size() != 1) {
        glyph.complain("a glyph's symbol must be one ASCII character");
    }
    glyph.required("color").choice({"black", "red", "green", "brown", "blue", "magenta", "cyan", "gray", "orange",
                                    "bright-green", "yellow", "bright-blue", "bright-magenta", "bright-cyan", "white"});
}

void name_article(WritingDesk& desk, const ArticleDraft& draft) {
    const Entry& title = draft.entry["title"];
    const std::string& kind = draft.entry["kind"].text();
    for (const GameInfo* game : draft.games) {
        auto& same = desk.prepared("SELECT written_in FROM articles JOIN article_games ON article = id "
                                   "WHERE title = ? AND game = ?");
        if (same.with(title.text(), game->id).next()) {
            title.complain(same.text(0) + " has the same title, and is also for " + game->id);
        }
        desk.run("INSERT INTO article_games VALUES (?, ?)", draft.id, game->id);
    }
    std::vector<std::string> spellings = draft.entry["aliases"].texts();
    spellings.push_back(title.text());
    for (const GameInfo& game : desk.games()) {
        // Every game has a page on a property, if only to list what confers it.
        if (kind == "property" || std::count(draft.games.begin(), draft.games.end(), &game) > 0) {
            for (const std::string& spelling : spellings) {
                desk.run("INSERT OR IGNORE INTO page_names VALUES (?, ?, ?, ?)", game.id, spelling, kind, title.text());
            }
        }
    }
}

WritingDesk::Citations load_citations(WritingDesk& desk, const ArticleDraft& draft) {
    WritingDesk::Citations citations;
    for (const Entry& list : draft.entry["cite"].members()) {
        citations[list.key] = desk.sources(draft.entry["cite"].required(list.key), true);
        long position = 0;
        for (const Source& source : citations[list.key]) {
            desk.run("INSERT INTO article_citations VALUES (?, ?, ?, ?, ?, ?, ?)", draft.id, list.key, ++position,
                     source.game, source.file, source.line, source.function);
        }
    }
    return citations;
}

/// Gives the body's plain text in that game.
std::string check_body(WritingDesk& desk, const Entry& body, const GameInfo& game,
                       const WritingDesk::Citations& citations) {
    const Origin start{body.origin.file, body.text_line};
    const auto shows = [&](const std::vector<std::string>& games, int line) {
        desk.check_game_words(games, {start.file, start.line + line});
        return markup::lists_game(games, game.id, game.official);
    };
    markup::Faults faults;
    std::string text;
    for (const markup::Block& block : markup::parse_body(body.text(), shows, faults)) {
        if (!block.written.empty()) {
            desk.keep_query(block.written, game.id, {start.file, start.line + block.line});
        }
        for (const auto& row : block.rows) {
            for (const markup::Spans& spans : row) {
                desk.check(spans, game.id, start, citations);
                text += ' ' + markup::plain_text(spans) + (block.kind == markup::Block::Kind::Heading ? ":" : "");
            }
        }
    }
    desk.report(faults, start);
    return text;
}

} // namespace

std::vector<ArticleDraft> begin_articles(WritingDesk& desk, const std::string& folder) {
    std::vector<ArticleDraft> drafts;
    const std::string root = folder + "/articles";
    for (const std::string& file : toml_files(root)) {
        ArticleDraft draft{0, read_entries(file, desk.problems())};
        const Entry& entry = draft.entry;
        entry.allow_only({"title", "kind", "aliases", "games", "summary", "glyph", "questions", "body", "cite"});
        const std::string& title = entry.required("title").text();
        const std::string& kind =
            entry.required("kind").choice({"terrain", "trap", "time-effect", "property", "topic"});
        check_glyph(entry["glyph"]);
        const std::vector<std::string> games =
            entry["games"] ? entry.required("games").texts() : std::vector<std::string>{"official"};
        desk.check_game_words(games, entry["games"].origin);
        for (const GameInfo& game : desk.games()) {
            if (markup::lists_game(games, game.id, game.official)) {
                draft.games.push_back(&game);
            }
        }
        const std::string subject = file.substr(root.size(), file.rfind('/') - root.size());
        if (subject.empty()) {
            desk.problems().add({file, 1}, "an article belongs in the folder of its subject");
        } else if (!title.empty() && !kind.empty()) {
            desk.run("INSERT INTO articles VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", title, kind, subject.substr(1),
                     entry.required("summary").text(), entry["glyph"]["symbol"].text(), entry["glyph"]["color"].text(),
                     file, entry["body"].text_line, entry.required("body").text());
            draft.id = desk.database().last_id();
            name_article(desk, draft);
            drafts.push_back(std::move(draft));
        }
    }
    return drafts;
}

void finish_article(WritingDesk& desk, const ArticleDraft& draft) {
    const Entry& entry = draft.entry;
    const WritingDesk::Citations citations = load_citations(desk, draft);
    WritingDesk::TextByGame texts;
    for (const GameInfo* game : draft.games) {
        texts[game->id] = desk.check_inline(entry["summary"], {game->id});
        texts[game->id] += check_body(desk, entry["body"], *game, citations);
    }
    desk.index_text(entry["title"].text(), entry["kind"].text(), texts);
    long position = 0;
    for (const std::string& scenario : entry["questions"].texts()) {
        desk.run("INSERT INTO article_questions VALUES (?, ?, ?)", draft.id, ++position, scenario);
        desk.keep_query("{ask " + scenario + '}', desk.games().front().id, entry["questions"].origin);
    }
}

} // namespace farlook::loader
