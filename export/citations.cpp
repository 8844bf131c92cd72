#include "export/citations.h"

#include "export/formats/layout.h"
#include "model/text/overloaded.h"

#include <algorithm>

namespace farlook {
namespace {

void drop_citations(doc::Inlines& content) {
    std::erase_if(content, [](const doc::Inline& part) { return std::holds_alternative<doc::Citation>(part); });
}

void drop_citations(doc::Cell& cell) {
    drop_citations(cell.shown);
    cell.sources.clear();
}

void drop_citations(std::vector<doc::ListItem>& items) {
    for (doc::ListItem& item : items) {
        drop_citations(item.content);
        drop_citations(item.children);
    }
}

void cite_files(doc::Table& table, bool cites) {
    std::vector<Source> first_of_each;
    for (doc::Row& row : table.rows) {
        for (const Source& source : cites ? sources_of(row) : std::vector<Source>()) {
            if (std::none_of(first_of_each.begin(), first_of_each.end(), [&](const Source& other) {
                    return other.game == source.game && other.file == source.file;
                })) {
                first_of_each.push_back(source);
            }
        }
    }
    // What every row cites is said once.
    for (doc::Row& row : table.rows) {
        row.sources = first_of_each;
        for (doc::Cell& cell : row.cells) {
            drop_citations(cell);
        }
    }
}

} // namespace

doc::Document with_citations(doc::Document document, Citations citations) {
    const Overloaded drop_all{[](doc::Paragraph& paragraph) { drop_citations(paragraph.content); },
                              [](doc::List& list) { drop_citations(list.items); },
                              [](doc::Map& map) { map.sources.clear(); },
                              [](doc::FactBox& box) { box.sources.clear(); }, [](auto& /*other*/) {}};
    for (doc::Block& block : document.blocks) {
        if (auto* table = std::get_if<doc::Table>(&block); table != nullptr && citations != Citations::Each) {
            cite_files(*table, citations == Citations::Table);
        }
        if (auto* box = std::get_if<doc::FactBox>(&block); box != nullptr && citations != Citations::Each) {
            for (doc::Fact& fact : box->facts) {
                drop_citations(fact.cell);
            }
        }
        if (citations == Citations::None) {
            std::visit(drop_all, block);
        }
    }
    return document;
}

} // namespace farlook
