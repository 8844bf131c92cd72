#include "model/wiki/several_games.h"

#include "model/document/cells.h"
#include "model/text/overloaded.h"

#include <algorithm>
#include <set>

namespace farlook::wiki {
namespace {

/// Without citations, which differ in every game.
std::string words_of(doc::Inlines content) {
    std::erase_if(content, [](const doc::Inline& part) { return std::holds_alternative<doc::Citation>(part); });
    return doc::plain_text(content);
}

std::string words_of(const doc::ListItem& item) {
    std::string words = words_of(item.content);
    for (const doc::ListItem& child : item.children) {
        words += '\n' + words_of(child);
    }
    return words;
}

std::string words_of(const doc::Table& table) {
    std::string words;
    for (const doc::Row& row : table.rows) {
        for (const doc::Cell& cell : row.cells) {
            words += words_of(doc::content_of(cell)) + '\n';
        }
    }
    return words;
}

std::string words_of(const doc::Map& map) {
    std::string words;
    for (const std::vector<std::size_t>& row : map.rows) {
        for (const std::size_t key : row) {
            words += map.keys[key].glyph.symbol;
        }
    }
    return words;
}

/// A page has one infobox, so another game's is a list of its facts.
doc::List as_list(const doc::FactBox& box) {
    doc::List list;
    for (const doc::Fact& fact : box.facts) {
        if (fact.key == "flags" || fact.key == "conveys" || fact.key == "sound" || fact.key == "kind") {
            continue;
        }
        doc::Inlines line = doc::content_of(fact.cell);
        line.insert(line.begin(), {doc::Text{fact.label}, doc::Text{": "}});
        for (const Source& source : fact.cell.sources.empty() ? box.sources : fact.cell.sources) {
            line.emplace_back(doc::Citation{source});
        }
        list.items.push_back({std::move(line)});
    }
    return list;
}

/// Takes out of the block whatever `is_said`, and gives whether anything is left.
bool keep_unsaid(doc::Block& block, const std::function<bool(const std::string&)>& is_said) {
    if (const auto* box = std::get_if<doc::FactBox>(&block)) {
        block = as_list(*box);
    }
    return std::visit(
        Overloaded{[&](doc::List& list) {
                       std::erase_if(list.items, [&](const doc::ListItem& item) { return is_said(words_of(item)); });
                       return !list.items.empty();
                   },
                   [&](doc::Paragraph& paragraph) { return !is_said(words_of(paragraph.content)); },
                   [&](doc::Table& table) { return !is_said(words_of(table)); },
                   [&](doc::Map& map) { return !is_said(words_of(map)); }, [](auto& /*other*/) { return true; }},
        block);
}

void add_differences(doc::Document& whole, const Game& game, const Game& main, doc::Document page,
                     const std::set<std::string>& said) {
    whole.games.push_back(game.id());
    whole.blocks.emplace_back(doc::Heading{game.name(), 3});
    // An article opens with its summary, which is no sentence.
    if (!page.blocks.empty() && std::holds_alternative<doc::Paragraph>(page.blocks.front())) {
        page.blocks.erase(page.blocks.begin());
    }
    bool differs = false;
    std::optional<int> interface_level;
    for (doc::Block& block : page.blocks) {
        if (auto* heading = std::get_if<doc::Heading>(&block)) {
            if (!interface_level || heading->level <= *interface_level) {
                interface_level = heading->is_interface ? std::optional(heading->level) : std::nullopt;
            }
            heading->level += 2;
        }
        const auto* paragraph = std::get_if<doc::Paragraph>(&block);
        if (!interface_level && (paragraph == nullptr || !doc::is_interface(*paragraph)) &&
            keep_unsaid(block, [&](const std::string& words) { return said.contains(words); })) {
            differs = differs || !std::holds_alternative<doc::Heading>(block);
            whole.blocks.push_back(std::move(block));
        }
    }
    if (!differs) {
        whole.blocks.emplace_back(doc::paragraph(tr("The figures are the same as in %1.").arg(main.name())));
    }
}

} // namespace

doc::Document page_for_games(const Knowledge& knowledge, std::vector<doc::Document> pages) {
    const auto game_of = [&](const doc::Document& page) -> const Game& { return knowledge.game(page.games.front()); };
    const auto place_of = [&](const doc::Document& page) {
        const Knowledge::Games& games = knowledge.games();
        return game_of(page).info().official ? games.begin() - std::find(games.begin(), games.end(), &game_of(page))
                                             : 1;
    };
    std::stable_sort(pages.begin(), pages.end(),
                     [&](const auto& left, const auto& right) { return place_of(left) < place_of(right); });
    doc::Document whole = pages.front();
    std::set<std::string> said;
    for (doc::Block& block : pages.front().blocks) {
        keep_unsaid(block, [&](const std::string& words) {
            said.insert(words);
            return false;
        });
    }
    for (std::size_t each = 1; each < pages.size(); ++each) {
        const Game& game = game_of(pages[each]);
        if (each == 1 || game.info().official != knowledge.game(whole.games.back()).info().official) {
            whole.blocks.emplace_back(doc::Heading{game.info().official ? tr("Earlier releases") : tr("Variants")});
        }
        add_differences(whole, game, game_of(whole), std::move(pages[each]), said);
    }
    return whole;
}

} // namespace farlook::wiki
