#pragma once

#include "model/document/cells.h"
#include "model/text/overloaded.h"
#include "model/text/strings.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/knowledge.h"
#include "tests/support/sample/sample.h"

namespace farlook::test {

inline const Knowledge& sample() {
    return sample_knowledge("pages");
}

/// A line for each row, as "a | b".
inline std::string words_of(const doc::Table& table) {
    std::string words;
    for (const doc::Row& row : table.rows) {
        std::vector<std::string> cells;
        cells.reserve(row.cells.size());
        for (const doc::Cell& cell : row.cells) {
            cells.push_back(doc::plain_text(cell));
        }
        words += joined(cells, " | ") + '\n';
    }
    return words;
}

inline std::string words_of(const std::vector<doc::ListItem>& items) {
    std::string words;
    for (const doc::ListItem& item : items) {
        words += "- " + doc::plain_text(item.content) + '\n' + words_of(item.children);
    }
    return words;
}

inline std::string words_of(const doc::Document& document) {
    const Overloaded block_words{
        [](const doc::Heading& heading) { return "# " + heading.text.english() + '\n'; },
        [](const doc::Paragraph& paragraph) { return doc::plain_text(paragraph.content) + '\n'; },
        [](const doc::List& list) { return words_of(list.items); },
        [](const doc::Table& table) { return words_of(table); },
        [](const doc::Map& map) { return map.caption.english() + '\n'; },
        [](const doc::FactBox& box) {
            std::string words;
            for (const doc::Fact& fact : box.facts) {
                words += fact.key + ": " + doc::plain_text(fact.cell) + '\n';
            }
            return words;
        },
    };
    std::string words;
    for (const doc::Block& block : document.blocks) {
        words += std::visit(block_words, block);
    }
    return words;
}

} // namespace farlook::test
