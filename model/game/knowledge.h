#pragma once

#include "model/document/document.h"
#include "model/game/game.h"

#include <atomic>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace farlook {

/// Where something is written, for the build's error messages.
struct Origin {
    std::string file;
    int line = 0;
};

struct ArticleHeading {
    std::string title;
    std::string kind;    ///< "terrain", "trap", "time-effect", "property" or "topic".
    std::string subject; ///< Its folder, such as "terrain/water".
    std::string summary;
    std::optional<doc::Glyph> glyph;
    std::vector<std::string> keywords; ///< Players' words that only search takes.
};

struct Article : ArticleHeading {
    std::vector<std::string> aliases;
    std::vector<std::string> games; ///< The ids of those that it was written for.
    std::vector<std::string> questions;
    std::string body; ///< In article markup.
    std::map<std::string, std::vector<Source>, std::less<>> citations;
    Origin origin; ///< The body's first line.
};

/// What an item or artifact does. The texts are inline markup, and all but the first may be empty.
struct Description {
    std::string text;
    std::string blessed;
    std::string uncursed;
    std::string cursed;
    std::string confused;
    std::vector<Source> sources;
};

struct MessageText {
    long id = 0;
    std::string text;    ///< As it is shown, with "..." for names.
    std::string pattern; ///< With typed blanks and choices.
};

struct GameMessage : MessageText {
    std::string meaning; ///< Inline markup.
    std::vector<std::string> subjects;
    std::vector<std::string> questions;
    std::vector<Source> sources;
    long rank = 0; ///< How common a cause it is; 1 is the commonest.
};

struct WrittenTable {
    struct Row {
        std::vector<doc::Value> cells; ///< Texts are inline markup.
        std::vector<Source> sources;
    };

    std::string name;
    std::string title;
    std::vector<doc::Column> columns;
    std::vector<Row> rows;
};

/// One way to spell the name of a page.
struct PageName {
    std::string spelling; ///< The name itself, or an alias.
    std::string name;
    std::string kind; ///< "item", "monster", "artifact", a shuffled "appearance", or an article's kind.
};

struct TextMatch {
    std::string name;
    std::string kind; ///< As in PageName, or "message" or "table".
    std::string snippet;
    double relevance = 0; ///< Above 0; it compares only within one search.
};

/// A piece of markup that runs a rule or reads a table.
struct LiveQuery {
    std::string markup;
    Origin origin;
};

/// Everything that Farlook knows apart from the rules' code. Safe to share between threads. Any call may throw
/// BadInput if the store is damaged. Sources in its results are those of the game asked for.
class Knowledge {
public:
    using Games = std::vector<const Game*>;

    virtual ~Knowledge() = default;

    /// The official releases, the variants, and then any packs.
    virtual const Games& games() const = 0;
    /// By id, alias or name, in any letter case, or null.
    const Game* find_game(std::string_view name) const;
    /// As above, but throwing BadInput with the nearest id.
    const Game& game(std::string_view name) const;
    const Game& default_game() const;
    /// Reads "a,b", where "all", "official" and "variants" stand for several. Keeps the order and drops repeats.
    Games parse_games(std::string_view list) const;

    virtual std::vector<ArticleHeading> articles(const Game& game) const = 0;
    /// By title, in any letter case. Its citations are those of every game.
    virtual std::optional<Article> article(const Game& game, std::string_view title) const = 0;
    virtual std::optional<Description> description(const Game& game, std::string_view name) const = 0;

    /// Among them are all that a text with these words, in lower case, can hold whole.
    virtual std::vector<MessageText> messages_keyed_by(const Game& game,
                                                       const std::vector<std::string>& words) const = 0;
    /// Those that have most of the words come first. The last word may be unfinished.
    virtual std::vector<MessageText> messages_with(const Game& game, const std::vector<std::string>& words,
                                                   std::optional<std::size_t> most) const = 0;
    /// The pattern of each listed blank, by name.
    virtual std::map<std::string, std::string, std::less<>> message_blanks() const = 0;
    virtual GameMessage message(const Game& game, long id) const = 0;
    virtual std::vector<GameMessage> messages_about(const Game& game, std::string_view article_title) const = 0;

    /// Names and titles only.
    virtual std::vector<WrittenTable> written_tables() const = 0;
    /// With the rows that hold for that game, which may be none.
    virtual std::optional<WrittenTable> written_table(const Game& game, std::string_view name) const = 0;

    virtual std::vector<LiveQuery> live_queries(const Game& game) const = 0;

    /// Every name and alias of the game's pages.
    std::vector<PageName> page_names(const Game& game) const;
    /// The same without copies. The visitor may not call back.
    using PageNameVisitor =
        std::function<void(std::string_view spelling, std::string_view name, std::string_view kind)>;
    virtual void visit_page_names(const Game& game, const PageNameVisitor& visit) const = 0;
    /// Those spelled so, in any letter case.
    virtual std::vector<PageName> pages_spelled(const Game& game, std::string_view spelling) const = 0;
    /// Words that players spell otherwise than the games: "grey" gives "gray".
    virtual std::map<std::string, std::string, std::less<>> respellings() const = 0;
    /// The texts that hold all the words, best first. The last word may be unfinished.
    virtual std::vector<TextMatch> search_text(const Game& game, const std::vector<std::string>& words) const = 0;
    /// The pages and tables whose text has the word in any of its forms, best first.
    virtual std::vector<TextMatch> pages_with_word(const Game& game, const std::string& word) const = 0;

    /// Runs one statement that only reads. Throws BadInput, OverBudget past two seconds or a size limit, or Cancelled.
    virtual doc::Table sql(std::string_view statement, const std::atomic<bool>* cancelled) const = 0;
    doc::Table sql(std::string_view statement) const { return sql(statement, nullptr); }

    /// The codes of the languages that have translations.
    virtual std::vector<std::string> languages() const = 0;
    /// From English to that language.
    virtual std::map<std::string, std::string, std::less<>> translations(std::string_view language) const = 0;
};

} // namespace farlook
