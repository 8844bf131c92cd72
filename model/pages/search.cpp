#include "model/pages/search.h"

#include "model/document/cells.h"
#include "model/pages/amendments.h"
#include "model/pages/matching/message_finder.h"
#include "model/pages/searching/asked_price.h"
#include "model/pages/searching/name_rank.h"
#include "model/pages/searching/seen_glyph.h"
#include "model/pages/searching/topics.h"
#include "model/pages/searching/words.h"
#include "model/pages/spelling.h"
#include "model/pages/tables.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <tuple>

namespace farlook::pages {
namespace {

using Match = SearchHit::Match;

constexpr std::size_t longest_search = 1000;

Phrase without_links(const std::string& summary) {
    return doc::plain_text(plain_value(summary));
}

class Searcher {
public:
    Searcher(const Knowledge& knowledge, std::string_view text) : knowledge_(knowledge), typed_(knowledge, text) {
        // The index splits words at apostrophes, where plain spelling joins them.
        const std::string apart = readings_of(knowledge, replaced(text, "'", " "))[1];
        for (const std::string_view word : without_stop_words(apart)) {
            if (word.size() > 1) {
                text_words_.emplace_back(word);
            }
        }
        for (const std::string_view word : without_stop_words(typed_.in_games_words())) {
            terms_.emplace_back(word);
        }
    }

    void search_game(const SearchIndex& index) {
        const Game& game = *index.game;
        const std::vector<ArticleHeading>& articles = index.articles;
        const Labels& labels = index.labels;
        for (const ArticleHeading& article : articles) {
            summaries_.try_emplace({article.title, article.kind}, &article.summary);
        }
        std::vector<TextMatch> texts = knowledge_.search_text(game, text_words_);
        // Words that Farlook knows are no slips: "pray" is not "gray".
        if (!search_labels(labels, &TypedName::rank) && texts.empty()) {
            search_labels(labels, &TypedName::near_miss);
        }
        search_glyphs(game, articles);
        search_messages(game);
        for (Topic& topic : topics_of(knowledge_, game, terms_, labels, texts)) {
            Found& found = add(topic.name, topic.kind, {Match::Topic, static_cast<std::size_t>(1000 / topic.score)});
            found.hit.given = std::move(topic.given);
        }
        add_texts(std::move(texts));
    }

    void search_price() {
        if (const std::optional<AskedPrice> asked = read_asked_price(typed_.text())) {
            add(asked->name(), "price", {Match::Name}).hit.snippet = tr("What can it be at this price?");
        }
    }

    std::vector<SearchHit> ranked_hits() {
        using Key = std::tuple<Match, bool, std::size_t, bool>;
        std::vector<std::pair<Key, Found*>> order;
        order.reserve(found_.size());
        for (auto& [page, found] : found_) {
            // A page comes before a question, a table, a message or a mere appearance that matches as well.
            const std::string_view kind = page.second;
            const bool is_lesser = kind == "appearance" || kind == "table" || kind == "question" || kind == "message";
            const auto [match, distance] = found.rank;
            const bool by_kind = match != Match::NearMiss && match != Match::Topic;
            order.emplace_back(Key(match, by_kind && is_lesser, distance, is_lesser), &found);
        }
        std::ranges::stable_sort(order, {}, &std::pair<Key, Found*>::first);
        const std::vector<TableName> tables = table_names(knowledge_);
        std::vector<SearchHit> hits;
        hits.reserve(order.size());
        for (const auto& [key, found] : order) {
            found->hit.match = found->rank.match;
            describe(hits.emplace_back(std::move(found->hit)), tables);
        }
        return hits;
    }

private:
    struct Found {
        SearchHit hit;
        SearchRank rank;
    };

    bool search_labels(const Labels& labels, std::optional<SearchRank> (TypedName::*rank_of)(const Label&) const) {
        bool is_any = false;
        for (const Label& label : labels) {
            if (const std::optional<SearchRank> rank = (typed_.*rank_of)(label)) {
                is_any = true;
                if (Found& found = add(std::string(label.name), std::string(label.kind), *rank); found.rank == *rank) {
                    found.hit.snippet = label.sort == Label::Sort::Alias
                                            ? tr("also called %1").arg(std::string(label.spelling))
                                            : Phrase();
                }
            }
        }
        return is_any;
    }

    void search_glyphs(const Game& game, const std::vector<ArticleHeading>& articles) {
        const std::optional<SeenGlyph> seen = read_seen_glyph(typed_.text());
        if (!seen) {
            return;
        }
        constexpr std::size_t more_than_all_monsters = 10'000;
        std::size_t place = 0;
        const auto add_if_seen = [&](const std::string& name, const std::string& kind, char symbol,
                                     std::string_view color) {
            if (const std::optional<std::size_t> distance = seen->distance(symbol, color)) {
                add(name, kind, {Match::Alias, *distance * more_than_all_monsters + ++place});
            }
        };
        for (const ArticleHeading& article : articles) {
            if (article.glyph) {
                add_if_seen(article.title, article.kind, article.glyph->symbol, article.glyph->color);
            }
        }
        for (const Species& species : game.monsters()) {
            add_if_seen(species.name, "monster", species.symbol, species.color);
        }
    }

    /// A message as the game printed it, with names filled in, leads to all its causes.
    void search_messages(const Game& game) {
        for (const Passage& passage : MessageFinder(knowledge_, game).read_whole_messages(typed_.text())) {
            if (passage.match == Passage::Match::Exact) {
                const GameMessage& commonest = passage.causes.front();
                const bool is_as_shown = plain_spelling(commonest.text) == typed_.plain();
                add(is_as_shown ? commonest.text : typed_.text(), "message", {Match::Alias}).hit.snippet =
                    without_links(commonest.meaning);
            }
        }
    }

    void add_texts(std::vector<TextMatch> texts) {
        const bool may_open_message = typed_.plain().find(' ') != std::string::npos;
        std::size_t place = 0;
        for (TextMatch& text : texts) {
            const bool is_opened = may_open_message && text.kind == "message" &&
                                   plain_spelling(text.name).starts_with(typed_.plain()) &&
                                   is_stop_word(typed_.plain().substr(0, typed_.plain().find(' ')));
            Found& found = add(text.name, text.kind, {is_opened ? Match::Word : Match::Text, ++place});
            if (found.hit.snippet.empty()) {
                found.hit.snippet = std::move(text.snippet);
            }
        }
    }

    void describe(SearchHit& hit, const std::vector<TableName>& tables) const {
        if (hit.kind == "question") {
            const Scenario& scenario = *find_scenario(hit.name);
            hit.snippet = hit.given.empty()
                              ? scenario.question
                              : Phrase::list({scenario.question, " (", hit.given.front().second, ")"}, "");
        } else if (hit.kind == "table") {
            const auto table = std::ranges::find(tables, hit.name, &TableName::name);
            hit.snippet = table == tables.end() ? hit.snippet : table->title;
        } else if (const auto summary = summaries_.find({hit.name, hit.kind});
                   summary != summaries_.end() && hit.match != Match::Text) {
            hit.snippet = without_links(*summary->second);
        }
    }

    Found& add(const std::string& name, const std::string& kind, SearchRank rank) {
        Found& found = found_.try_emplace({name, kind}, Found{{name, kind}, rank}).first->second;
        found.rank = std::min(found.rank, rank);
        return found;
    }

    const Knowledge& knowledge_;
    TypedName typed_;
    std::vector<std::string> terms_;
    std::vector<std::string> text_words_;
    std::map<std::pair<std::string_view, std::string_view>, const std::string*> summaries_;
    std::map<std::pair<std::string, std::string>, Found> found_;
};

} // namespace

doc::Link SearchHit::link() const {
    using To = doc::Link::To;
    return {name, {}, kind == "question" ? To::Question : (kind == "table" ? To::Table : To::Page), given};
}

SearchIndex::SearchIndex(const Knowledge& knowledge, const Game& indexed)
    : game(&indexed), articles(knowledge.articles(indexed)), labels(knowledge, indexed, articles) {}

std::vector<SearchHit> search(const Knowledge& knowledge, const Knowledge::Games& games, std::string_view text) {
    std::vector<SearchIndex> indexes;
    indexes.reserve(games.size());
    for (const Game* game : games) {
        indexes.emplace_back(knowledge, *game);
    }
    return search(knowledge, indexes, text);
}

std::vector<SearchHit> search(const Knowledge& knowledge, std::span<const SearchIndex> indexes, std::string_view text) {
    if (text.size() > longest_search) {
        throw BadInput(tr("the text to search for is longer than %1 bytes").arg(std::to_string(longest_search)));
    }
    Searcher searcher(knowledge, text);
    searcher.search_price();
    for (const SearchIndex& index : indexes) {
        searcher.search_game(index);
    }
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
