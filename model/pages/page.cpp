#include "model/pages/page.h"

#include "model/answers/scenario_pages.h"
#include "model/document/cells.h"
#include "model/pages/cells.h"
#include "model/pages/messages.h"
#include "model/pages/page_parts.h"
#include "model/pages/search.h"
#include "model/pages/searching/asked_price.h"
#include "model/pages/spelling.h"
#include "model/pages/tables.h"
#include "model/reading/hero/hero.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::pages {
namespace {

bool is_article_kind(const std::string& kind) {
    return kind != "item" && kind != "monster" && kind != "artifact" && kind != "appearance";
}

std::vector<PageName> pages_called(const Knowledge& knowledge, const Game& game, std::string_view name) {
    std::vector<PageName> pages = knowledge.pages_spelled(game, name);
    if (!pages.empty()) {
        return pages;
    }
    const std::vector<std::string> readings = readings_of(knowledge, name);
    std::vector<std::vector<PageName>> by_reading(readings.size());
    for (PageName& page : knowledge.page_names(game)) {
        const auto reading = std::find(readings.begin(), readings.end(), plain_spelling(page.spelling));
        if (reading != readings.end() && !reading->empty()) {
            by_reading[static_cast<std::size_t>(reading - readings.begin())].push_back(std::move(page));
        }
    }
    std::erase_if(by_reading, [](const auto& found) { return found.empty(); });
    return by_reading.empty() ? pages : by_reading.front();
}

void add_page(doc::Document& document, Renderer& renderer, const PageName& page) {
    const Game& game = renderer.game();
    if (page.kind == "item") {
        add_item(document, renderer, game.item(page.name));
    } else if (page.kind == "monster") {
        add_monster(document, renderer, page.name);
    } else if (page.kind == "artifact") {
        add_artifact(document, renderer, game.artifact(page.name));
    } else if (page.kind == "appearance") {
        add_appearance(document, renderer, page.name);
    } else if (const std::optional<Article> article = renderer.knowledge().article(game, page.name)) {
        add_article(document, renderer, *article);
    } else {
        add_unknown_article(document, renderer, page);
    }
}

/// Everything that bears the name is shown. What has it only as an alias is linked, unless it is the only one.
doc::Document page_of(Renderer& renderer, std::vector<PageName> pages) {
    std::stable_partition(pages.begin(), pages.end(), [](const PageName& page) { return is_article_kind(page.kind); });
    std::stable_partition(pages.begin(), pages.end(), [](const PageName& page) { return page.spelling == page.name; });
    const PageName& first = pages.front();
    const bool is_one_name =
        std::all_of(pages.begin(), pages.end(), [&](const PageName& page) { return page.name == first.name; });
    const bool is_settled = is_one_name || first.spelling == first.name;
    doc::Document document{is_settled ? first.name : first.spelling, {renderer.game().id()}};
    std::vector<std::string> shown_kinds;
    doc::List others;
    for (const PageName& page : pages) {
        if (!is_settled || !same_ignoring_case(page.name, first.name)) {
            others.items.push_back({{doc::Link{page.name}}});
        } else if (std::find(shown_kinds.begin(), shown_kinds.end(), page.kind) == shown_kinds.end()) {
            if (!shown_kinds.empty()) {
                document.blocks.emplace_back(doc::Heading{page.name + " (" + page.kind + ')'});
            }
            shown_kinds.push_back(page.kind);
            add_page(document, renderer, page);
        }
    }
    if (is_settled && !is_article_kind(first.kind)) {
        add_messages_about(document, renderer, first.name);
    }
    add_section(document, is_settled ? tr("See also") : tr("This name may mean"), std::move(others));
    return document;
}

/// Search results also lead to tables, prices and questions.
std::optional<doc::Document> other_kind_of_page(const Knowledge& knowledge, const Game& game, const std::string& name) {
    const std::string key = replaced(lower_case(name), " ", "-");
    for (const TableName& known : table_names(knowledge)) {
        if (known.name == key) {
            return doc::Document{
                known.title, {game.id()}, {table(knowledge, {&game}, {.name = key, .main_columns_only = true})}};
        }
    }
    if (const std::optional<AskedPrice> asked = read_asked_price(name)) {
        return asked->page(game);
    }
    if (const Scenario* scenario = find_scenario(key)) {
        return scenario_page(*scenario, {&game});
    }
    return std::nullopt;
}

[[noreturn]] void refuse_unknown_page(const Knowledge& knowledge, const Game& game, const std::string& name,
                                      const Knowledge::Games& elsewhere) {
    const Phrase message = tr("%1 has nothing called %2").arg(game.name()).arg(in_quotes(name));
    if (!elsewhere.empty()) {
        throw NotFound(tr("%1; it is in %2").arg(message).arg(joined(game_ids(elsewhere), ", ")));
    }
    std::vector<SearchHit> hits = search(knowledge, {&game}, name.substr(0, 200));
    std::erase_if(hits, [](const SearchHit& hit) { return hit.kind == "question"; });
    std::vector<std::string> names;
    if (!hits.empty() && hits.front().match < SearchHit::Match::Topic) {
        names.push_back(hits.front().name);
    } else {
        for (PageName& page : knowledge.page_names(game)) {
            names.push_back(std::move(page.name));
        }
    }
    throw NotFound(tr("%1; did you mean '%2'?").arg(message).arg(nearest(name, names)));
}

} // namespace

doc::Document page(const Knowledge& knowledge, const Game& game, std::string_view name,
                   const std::atomic<bool>* cancelled, std::shared_ptr<const FactSheets> sheets,
                   std::shared_ptr<const Hero> hero) {
    const std::string typed = simplified(name);
    Renderer renderer(knowledge, game, cancelled);
    renderer.use_sheets(std::move(sheets));
    if (hero && hero->game == game.id()) {
        renderer.use_hero(std::move(hero));
    }
    if (std::vector<PageName> pages = pages_called(knowledge, game, typed); !pages.empty()) {
        return page_of(renderer, std::move(pages));
    }
    if (std::optional<doc::Document> other = other_kind_of_page(knowledge, game, typed)) {
        return std::move(*other);
    }
    Knowledge::Games elsewhere;
    const std::string respelled = readings_of(knowledge, typed)[1];
    for (const Game* other : knowledge.games()) {
        std::vector<PageName> pages = knowledge.pages_spelled(*other, typed);
        pages = pages.empty() ? knowledge.pages_spelled(*other, respelled) : pages;
        for (const PageName& known : pages) {
            if (is_article_kind(known.kind)) {
                return page_of(renderer, {known});
            }
        }
        if (!pages.empty()) {
            elsewhere.push_back(other);
        }
    }
    if (elsewhere.empty()) {
        // Bookmarks of the first release have "%s" for the blanks of a message.
        const std::vector<Passage> passages =
            MessageFinder(knowledge, game).read_whole_messages(replaced(typed.substr(0, 1000), "%s", "..."));
        if (any_known(passages)) {
            return message_page(knowledge, game, passages);
        }
    }
    refuse_unknown_page(knowledge, game, typed, elsewhere);
}

} // namespace farlook::pages
