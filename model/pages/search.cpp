#include "model/pages/search.h"

#include "model/document/cells.h"
#include "model/pages/amendments.h"
#include "model/pages/matching/message_finder.h"
#include "model/pages/spelling.h"
#include "model/pages/tables.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::pages {
namespace {

using Match = SearchHit::Match;

constexpr std::size_t longest_search = 1000;

/// Lower is better.
struct Rank {
    Match match = Match::Name;
    std::size_t distance = 0;

    auto operator<=>(const Rank&) const = default;
};

/// The edits between the words if they are few enough to be typing slips.
std::optional<std::size_t> slips_between(std::string_view typed, std::string_view word) {
    const std::size_t allowed = typed.size() < 4 ? 0 : (typed.size() < 7 ? 1 : 2);
    if (allowed == 0 || typed.size() > word.size() + allowed || word.size() > typed.size() + allowed) {
        return std::nullopt;
    }
    // Each letter that the word lacks costs an edit, and counting them is cheap.
    const auto is_lacking = [word](char letter) { return word.find(letter) == std::string_view::npos; };
    if (static_cast<std::size_t>(std::count_if(typed.begin(), typed.end(), is_lacking)) > allowed) {
        return std::nullopt;
    }
    const std::size_t edits = edit_distance(typed, word);
    return edits <= allowed ? std::optional(edits) : std::nullopt;
}

/// 0 if some word of the name starts with the typed one.
std::optional<std::size_t> slips_to_any_word(std::string_view typed, std::string_view name) {
    std::optional<std::size_t> least;
    while (!name.empty()) {
        const std::string_view word = name.substr(0, name.find(' '));
        if (word.starts_with(typed)) {
            return 0;
        }
        if (const auto slips = slips_between(typed, word); slips && (!least || slips < least)) {
            least = slips;
        }
        name.remove_prefix(std::min(word.size() + 1, name.size()));
    }
    return least;
}

class Searcher {
public:
    Searcher(const Knowledge& knowledge, std::string_view text)
        : knowledge_(knowledge),
          text_(simplified(text)),
          readings_(readings_of(knowledge, text)),
          words_(split(readings_[1], ' ')) {}

    void search_names(const Game& game) {
        std::map<std::string, std::string> summaries;
        for (const ArticleHeading& article : knowledge_.articles(game)) {
            summaries[article.title] = article.summary;
            if (article.glyph && text_ == std::string(1, article.glyph->symbol)) {
                add({article.title, article.kind, {}, without_links(article.summary)}, {Match::Alias});
            }
        }
        for (const PageName& page : knowledge_.page_names(game)) {
            const bool is_alias = page.spelling != page.name;
            if (const std::optional<Rank> rank = rank_of(page.spelling, is_alias)) {
                const bool is_article = page.kind != "item" && page.kind != "monster" && page.kind != "artifact";
                const Phrase also = is_alias ? tr("also called %1").arg(page.spelling) : Phrase();
                add({page.name, page.kind, {}, is_article ? without_links(summaries[page.name]) : also}, *rank);
            }
        }
    }

    void search_tables() {
        for (const auto& [name, title] : table_names(knowledge_)) {
            add_if_named({name, "table", {}, title}, {title.english()});
        }
    }

    void search_questions() {
        for (const Scenario& scenario : all_scenarios()) {
            const SearchHit hit{scenario.name, "question", {}, scenario.question};
            add_if_named(hit, scenario.keywords);
            const std::string all = plain_spelling(scenario.name + ' ' + scenario.question.english() + ' ' +
                                                   joined(scenario.keywords, " "));
            const auto is_in_it = [&all](const std::string& word) { return slips_to_any_word(word, all) == 0; };
            if (!words_.empty() && std::all_of(words_.begin(), words_.end(), is_in_it)) {
                add(hit, {Match::Text});
            }
        }
    }

    void search_texts(const Game& game) {
        // The index splits words at apostrophes, where plain spelling joins them.
        const std::string apart = readings_of(knowledge_, replaced(text_, "'", " "))[1];
        std::size_t place = 0;
        for (TextMatch& match : knowledge_.search_text(game, split(apart, ' '))) {
            add({std::move(match.name), std::move(match.kind), {}, std::move(match.snippet)}, {Match::Text, ++place});
        }
    }

    /// A message as the game printed it, with names filled in, leads to all its causes.
    void search_messages(const Game& game) {
        for (const Passage& passage : MessageFinder(knowledge_, game).read_whole_messages(text_)) {
            if (passage.match == Passage::Match::Exact) {
                const GameMessage& commonest = passage.causes.front();
                const bool is_as_shown = plain_spelling(commonest.text) == readings_[0];
                add({is_as_shown ? commonest.text : text_, "message", {}, without_links(commonest.meaning)},
                    {Match::Alias});
            }
        }
    }

    std::vector<SearchHit> ranked_hits() {
        std::vector<Found*> order;
        order.reserve(found_.size());
        for (auto& entry : found_) {
            order.push_back(&entry.second);
        }
        const auto key = [](const Found* found) {
            // A page comes before a question, a table, a message or a mere appearance that matches as well.
            const std::string_view kind = found->hit.kind;
            const bool is_lesser = kind == "appearance" || kind == "table" || kind == "question" || kind == "message";
            const bool by_kind = found->rank.match != Match::NearMiss;
            return std::tuple(found->rank.match, by_kind && is_lesser, found->rank.distance, is_lesser);
        };
        std::stable_sort(order.begin(), order.end(),
                         [&key](const Found* left, const Found* right) { return key(left) < key(right); });
        std::vector<SearchHit> hits;
        hits.reserve(order.size());
        for (Found* found : order) {
            found->hit.match = found->rank.match;
            hits.push_back(std::move(found->hit));
        }
        return hits;
    }

private:
    struct Found {
        SearchHit hit;
        Rank rank;
    };

    static Phrase without_links(const std::string& summary) { return doc::plain_text(plain_value(summary)); }

    std::optional<Rank> rank_of(std::string_view spelling, bool is_alias) const {
        if (words_.empty()) {
            return std::nullopt;
        }
        // Plain spelling would make an orc of "?oRC", and could not tell "[oR" from the amulet.
        if (same_ignoring_case(spelling, text_) && spelling.find_first_of("?!/=\"[(+") == 0) {
            return Rank{Match::Name};
        }
        const std::string name = plain_spelling(spelling);
        if (const auto same = std::find(readings_.begin(), readings_.end(), name); same != readings_.end()) {
            const auto steps = static_cast<std::size_t>(same - readings_.begin());
            return Rank{!is_alias && steps == 0 ? Match::Name : Match::Alias, 2 * steps + (is_alias ? 2 : 1)};
        }
        // A name counts for more than an alias, and a short one for more than a long one.
        const std::size_t length = name.size() + (is_alias ? 100 : 0);
        if (name.starts_with(readings_[0]) || name.starts_with(readings_[1])) {
            return Rank{Match::Prefix, length};
        }
        std::optional<std::size_t> slips = 0;
        for (auto word = words_.begin(); slips && word != words_.end(); ++word) {
            const std::optional<std::size_t> more = slips_to_any_word(*word, name);
            slips = more ? std::optional(*slips + *more) : std::nullopt;
        }
        if (slips == 0) {
            return Rank{Match::Word, length};
        }
        if (const std::optional<std::size_t> whole = slips_between(readings_[1], name)) {
            return Rank{Match::NearMiss, *whole * 1000 + length};
        }
        return slips ? std::optional(Rank{Match::NearMiss, *slips * 1000 + 500 + length}) : std::nullopt;
    }

    void add_if_named(const SearchHit& hit, const std::vector<std::string>& aliases) {
        if (const std::optional<Rank> rank = rank_of(hit.name, false)) {
            add(hit, *rank);
        }
        for (const std::string& alias : aliases) {
            if (const std::optional<Rank> rank = rank_of(alias, true)) {
                add(hit, *rank);
            }
        }
    }

    void add(SearchHit hit, Rank rank) {
        Found& found = found_.try_emplace({hit.name, hit.kind}, Found{{}, rank}).first->second;
        if (found.hit.snippet.empty() || (rank < found.rank && rank.match != Match::Text)) {
            found.hit = std::move(hit);
        }
        found.rank = std::min(found.rank, rank);
    }

    const Knowledge& knowledge_;
    std::string text_;
    std::vector<std::string> readings_;
    std::vector<std::string> words_;
    std::map<std::pair<std::string, std::string>, Found> found_;
};

} // namespace

doc::Link SearchHit::link() const {
    using To = doc::Link::To;
    return {name, {}, kind == "question" ? To::Question : (kind == "table" ? To::Table : To::Page)};
}

std::vector<SearchHit> search(const Knowledge& knowledge, const Knowledge::Games& games, std::string_view text) {
    if (text.size() > longest_search) {
        throw BadInput("the text to search for is longer than " + std::to_string(longest_search) + " bytes");
    }
    Searcher searcher(knowledge, text);
    for (const Game* game : games) {
        searcher.search_names(*game);
        searcher.search_messages(*game);
        searcher.search_texts(*game);
    }
    searcher.search_tables();
    searcher.search_questions();
    return searcher.ranked_hits();
}

doc::Table search_table(const std::vector<SearchHit>& hits) {
    doc::Table table{{}, {{"name", tr("Name")}, {"kind", tr("Kind")}, {"snippet", tr("Summary")}}};
    for (const SearchHit& hit : hits) {
        table.rows.push_back({{{hit.name, {hit.link()}}, {hit.kind}, doc::phrase_cell(hit.snippet)}});
    }
    return table;
}

} // namespace farlook::pages
