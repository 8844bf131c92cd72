#include "app/gui/common/baseline.h"

#include "model/document/cells.h"
#include "model/text/overloaded.h"

namespace farlook::gui {
namespace {

std::string baseline_row_text(const doc::Row& row) {
    std::string text;
    for (const doc::Cell& cell : row.cells) {
        text += doc::plain_text(cell) + '\t';
    }
    return text;
}

std::string baseline_fact_key(const doc::FactBox& box, const doc::Fact& fact) {
    return box.kind + '\t' + fact.label.english();
}

} // namespace

Baseline::Baseline(const doc::Document& document) {
    const Overloaded add_block{
        [](const doc::Heading&) {},
        [](const doc::Map&) {},
        [&](const doc::Paragraph& paragraph) { texts_.insert(doc::plain_text(paragraph.content)); },
        [&](const doc::List& list) { add(list.items); },
        [&](const doc::FactBox& box) {
            for (const doc::Fact& fact : box.facts) {
                facts_.emplace(baseline_fact_key(box, fact), fact.cell);
            }
        },
        [&](const doc::Table& table) {
            for (const doc::Row& row : table.rows) {
                texts_.insert(baseline_row_text(row));
            }
        },
    };
    for (const doc::Block& block : document.blocks) {
        std::visit(add_block, block);
    }
}

void Baseline::add(const std::vector<doc::ListItem>& items) {
    for (const doc::ListItem& item : items) {
        texts_.insert(doc::plain_text(item.content));
        add(item.children);
    }
}

bool Baseline::has(const doc::Inlines& content) const {
    return texts_.contains(doc::plain_text(content));
}

bool Baseline::has(const doc::Row& row) const {
    return texts_.contains(baseline_row_text(row));
}

std::optional<doc::Cell> Baseline::other_value(const doc::FactBox& box, const doc::Fact& fact) const {
    const auto [first, last] = facts_.equal_range(baseline_fact_key(box, fact));
    for (auto entry = first; entry != last; ++entry) {
        if (doc::plain_text(entry->second) == doc::plain_text(fact.cell)) {
            return std::nullopt;
        }
    }
    // A were-creature has two boxes, and which one this fact was in is not known.
    return first != last && std::next(first) == last ? first->second : doc::Cell();
}

} // namespace farlook::gui
