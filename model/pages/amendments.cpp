#include "model/pages/amendments.h"

#include "model/document/cells.h"
#include "model/pages/cells.h"
#include "model/pages/markup/markup.h"

#include <algorithm>

namespace farlook::pages {
namespace {

std::string without_markup(const std::string& text) {
    markup::Faults faults;
    return markup::plain_text(markup::parse_inline(text, faults));
}

doc::Value written_value(const WrittenTable& table, const WrittenTable::Row& row, std::string_view key) {
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        if (table.columns[column].key == key) {
            return plain_value(row.cells[column]);
        }
    }
    return {};
}

} // namespace

doc::Value plain_value(const doc::Value& written) {
    doc::Value value = written;
    if (auto* text = std::get_if<std::string>(&value)) {
        *text = without_markup(*text);
    } else if (auto* list = std::get_if<std::vector<std::string>>(&value)) {
        std::transform(list->begin(), list->end(), list->begin(), without_markup);
    }
    return value;
}

Amendments::Amendments(const Knowledge& knowledge, const Game& game) {
    read_replacements(knowledge.written_table(game, "dragon-armor-properties"));
    read_replacements(knowledge.written_table(game, "item-properties"));
    knows_extra_damage_ = read_replacements(knowledge.written_table(game, "weapon-damage"));
    const WrittenTable varying = knowledge.written_table(game, "varying-facts").value_or(WrittenTable());
    for (const WrittenTable::Row& row : varying.rows) {
        variations_[doc::plain_text(written_value(varying, row, "name"))] = {
            members_of(written_value(varying, row, "columns")), doc::plain_text(written_value(varying, row, "note")),
            row.sources};
    }
}

bool Amendments::read_replacements(const std::optional<WrittenTable>& table) {
    if (!table) {
        return false;
    }
    for (const WrittenTable::Row& row : table->rows) {
        auto& cells = replacements_[doc::plain_text(written_value(*table, row, "name"))];
        for (const doc::Column& column : table->columns) {
            const doc::Value value = written_value(*table, row, column.key);
            if (column.key != "name" && !std::holds_alternative<std::monostate>(value)) {
                cells[column.key] =
                    column.key.ends_with("-damage") ? dice_cell(doc::plain_text(value)) : doc::Cell{value};
                cells[column.key].sources = row.sources;
            }
        }
    }
    return !table->rows.empty();
}

const doc::Cell* Amendments::replacement(const std::string& name, std::string_view key) const {
    const auto cells = replacements_.find(name);
    if (cells == replacements_.end()) {
        return nullptr;
    }
    const auto cell = cells->second.find(key);
    return cell == cells->second.end() ? nullptr : &cell->second;
}

void Amendments::apply(const std::string& name, std::vector<doc::Fact>& facts) const {
    const auto variation = variations_.find(name);
    if (variation == variations_.end() && !replacements_.contains(name)) {
        return;
    }
    for (doc::Fact& fact : facts) {
        if (const doc::Cell* cell = replacement(name, fact.key)) {
            fact.cell = *cell;
        }
        if (variation == variations_.end() ||
            std::count(variation->second.keys.begin(), variation->second.keys.end(), fact.key) == 0) {
            continue;
        }
        if (fact.key == "name" || std::holds_alternative<long>(fact.cell.value)) {
            fact.cell.shown = doc::content_of(fact.cell);
            fact.cell.shown.emplace_back(doc::Text{Phrase::list({" (", tr("random"), ")"}, ""), doc::Style::Muted});
        } else {
            fact.cell = random_cell();
        }
        fact.cell.sources = variation->second.sources;
    }
}

doc::Inlines Amendments::variation_note(const std::string& name) const {
    const auto variation = variations_.find(name);
    if (variation == variations_.end()) {
        return {};
    }
    doc::Inlines note = {doc::Text{variation->second.note, doc::Style::Strong}};
    add_citations(note, variation->second.sources);
    return note;
}

} // namespace farlook::pages
