#include "data/loader/writings.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::loader {
namespace {

void check_glyph(const Entry& glyph) {
    glyph.allow_only({"symbol", "color", "games"});
    if (const Entry& symbol = glyph["symbol"]; glyph && symbol.text().size() != 1) {
        glyph.complain("a glyph's symbol must be one ASCII character");
    }
    glyph.required("color").choice({"black", "red", "green", "brown", "blue", "magenta", "cyan", "gray", "orange",
                                    "bright-green", "yellow", "bright-blue", "bright-magenta", "bright-cyan", "white"});
}

/// Those of the games that the entry's "games" names.
ArticleDraft::Games games_among(WritingDesk& desk, const Entry& entry, const std::string& unless_given,
                                ArticleDraft::Games games) {
    const std::vector<std::string> words =
        entry["games"] ? entry.required("games").texts() : std::vector<std::string>{unless_given};
    desk.check_game_words(words, entry["games"].origin);
    std::erase_if(games, [&](const GameInfo* game) { return !markup::lists_game(words, game->id, game->official); });
    return games;
}

struct Look {
    Entry glyph;
    ArticleDraft::Games games;
};

/// The article's games by their glyph. Those without one come last.
std::vector<Look> looks_of(WritingDesk& desk, const Entry& article) {
    ArticleDraft::Games all;
    for (const GameInfo& game : desk.games()) {
        all.push_back(&game);
    }
    ArticleDraft::Games left = games_among(desk, article, "official", all);
    const Entry& glyphs = article["glyph"];
    std::vector<Look> looks;
    for (const Entry& glyph : glyphs.type == Entry::Type::List ? glyphs.list() : std::vector<Entry>{glyphs}) {
        check_glyph(glyph);
        const ArticleDraft::Games games = games_among(desk, glyph, "all", left);
        if (games.empty() && glyph) {
            glyph.complain("no game of the article is left for this glyph");
        }
        std::erase_if(left, [&](const GameInfo* game) { return std::count(games.begin(), games.end(), game) > 0; });
        looks.push_back({glyph, games});
    }
    if (!left.empty()) {
        looks.push_back({Entry(), left});
    }
    return looks;
}

void name_article(WritingDesk& desk, const ArticleDraft& draft) {
    const Entry& title = draft.entry["title"];
    const std::string& kind = draft.entry["kind"].text();
    for (const GameInfo* game : draft.games) {
        auto same = desk.database().prepare("SELECT written_in FROM articles JOIN article_games ON article = id "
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
        const Entry entry = read_entries(file, desk.problems());
        entry.allow_only(
            {"title", "kind", "aliases", "keywords", "games", "summary", "glyph", "questions", "body", "cite"});
        const std::string& title = entry.required("title").text();
        const std::string& kind =
            entry.required("kind").choice({"terrain", "trap", "time-effect", "property", "topic"});
        const std::vector<Look> looks = looks_of(desk, entry);
        const std::string subject = file.substr(root.size(), file.rfind('/') - root.size());
        if (subject.empty()) {
            desk.problems().add({file, 1}, "an article belongs in the folder of its subject");
        }
        if (subject.empty() || title.empty() || kind.empty()) {
            continue;
        }
        // A row of `articles` holds one glyph, so an article with several is stored once for each.
        for (const auto& [glyph, games] : looks) {
            desk.run("INSERT INTO articles VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", title, kind, subject.substr(1),
                     entry.required("summary").text(), glyph["symbol"].text(), glyph["color"].text(), file,
                     entry["body"].text_line, entry.required("body").text());
            name_article(desk, drafts.emplace_back(ArticleDraft{desk.database().last_id(), entry, games}));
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
    for (const std::string& keyword : entry["keywords"].texts()) {
        desk.run("INSERT OR IGNORE INTO article_keywords VALUES (?, ?)", draft.id, keyword);
    }
    long position = 0;
    for (const std::string& scenario : entry["questions"].texts()) {
        desk.run("INSERT INTO article_questions VALUES (?, ?, ?)", draft.id, ++position, scenario);
        desk.keep_query("{ask " + scenario + '}', desk.games().front().id, entry["questions"].origin);
    }
}

} // namespace farlook::loader
