#include "export/audit/headings.h"
#include "export/audit/table_sections.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

class SectionAudit {
public:
    SectionAudit(PageAudit& audit, const WikiTable& table, const TableSection& section,
                 const std::vector<std::size_t>& cell_uses)
        : audit_(audit), table_(table), headings_(section.headings), rows_(section.rows), cell_uses_(cell_uses) {}

    void run() {
        find_name_column();
        const FactIndex* index = name_column_ < headings_.size() ? likeliest_subject() : nullptr;
        if (index == nullptr) {
            const std::size_t offset = headings_.empty() ? table_.range.begin : headings_.front().offset;
            audit_.skip(offset, tr("This is not a table of items or monsters that Farlook recognises."));
            return;
        }
        find_fact_columns(*index);
        for (const std::size_t row : rows_) {
            audit_row(*index, row);
        }
    }

private:
    std::string text_at(std::size_t row, std::size_t column) const {
        const WikiCell* cell = table_.cell(row, column);
        return cell == nullptr ? "" : audit_.visible(cell->content).text;
    }

    /// Names further right, such as an artifact's base item, are not what the row's figures are about.
    void find_name_column() {
        const auto has_words = [&](std::size_t column) {
            return std::any_of(rows_.begin(), rows_.end(), [&](std::size_t row) {
                const std::string text = text_at(row, column);
                return text.size() > 1 && text.find_first_not_of("0123456789,-$ zm") != std::string::npos;
            });
        };
        while (name_column_ < headings_.size() &&
               (is_game_heading(headings_[name_column_].plain) || !has_words(name_column_))) {
            ++name_column_;
        }
        if (name_column_ == headings_.size()) {
            return;
        }
        const auto named = std::find_if(headings_.begin(), headings_.end(),
                                        [](const ColumnHeading& heading) { return heading.plain == "name"; });
        if (!is_name_heading(headings_[name_column_].plain) && named != headings_.end()) {
            name_column_ = static_cast<std::size_t>(named - headings_.begin());
        }
        item_class_ = item_class_in(headings_[name_column_].plain);
        for (const auto& title : {table_.caption, table_.section}) {
            if (item_class_.empty() && title) {
                item_class_ = item_class_in(plain_heading(replaced(audit_.visible(*title).text, "=", " ")));
            }
        }
    }

    FactIndex::Rows rows_named_at(const FactIndex& index, std::size_t row, std::size_t column) const {
        const WikiCell* cell = table_.cell(row, column);
        return cell == nullptr ? FactIndex::Rows() : index.rows_in_cell(audit_.visible(cell->content), item_class_);
    }

    const FactIndex* likeliest_subject() {
        const FactIndex* likeliest = nullptr;
        std::pair<long, long> best_score;
        for (const AuditSubject subject : audit_subjects) {
            const FactIndex& index = audit_.facts(subject);
            const long columns = std::count_if(headings_.begin(), headings_.end(), [&](const ColumnHeading& heading) {
                return !is_name_heading(heading.plain) && index.column_headed(heading.text);
            });
            const long names = columns == 0 ? 0 : std::count_if(rows_.begin(), rows_.end(), [&](std::size_t row) {
                return !rows_named_at(index, row, name_column_).empty();
            });
            const bool may_hold_names = names > 0 || is_name_heading(headings_[name_column_].plain);
            if (columns > 0 && may_hold_names && std::pair(names, columns) > best_score) {
                best_score = {names, columns};
                likeliest = &index;
            }
        }
        return likeliest;
    }

    /// Two lists may stand side by side, each with its own column of names.
    bool is_name_column(std::size_t column) const {
        return column == name_column_ || (column > name_column_ && !headings_[column].plain.empty() &&
                                          headings_[column].plain == headings_[name_column_].plain);
    }

    void find_fact_columns(const FactIndex& index) {
        for (std::size_t column = 0; column < headings_.size(); ++column) {
            const ColumnHeading& heading = headings_[column];
            fact_columns_.push_back(is_name_column(column) ? std::nullopt : index.column_headed(heading.text));
            if (is_game_heading(heading.plain)) {
                game_column_ = column;
            } else if (!fact_columns_.back() && !is_name_column(column) && !is_ornament_heading(heading.plain)) {
                audit_.skip(heading.offset, tr("Farlook does not know what %1 holds.").arg(in_quotes(heading.text)));
            }
        }
    }

    void audit_row(const FactIndex& index, std::size_t row) {
        const std::size_t length = table_.grid[row].size();
        if (game_column_) {
            const std::vector<std::string> words = split(lower_case(text_at(row, *game_column_)), ' ');
            if (words.empty() || words.back() != audit_.options().game) {
                audit_.skip(start_of(row), tr("The row is about another game."));
                return;
            }
        }
        for (std::size_t column = headings_.size(); column < length; ++column) {
            if (!text_at(row, column).empty()) {
                audit_.skip(start_of(row), tr("The row has more cells than the table has headings."));
                break;
            }
        }
        std::size_t first = 0;
        for (std::size_t names = name_column_; names < std::min(length, headings_.size());) {
            std::size_t end = names + 1;
            while (end < headings_.size() && !is_name_column(end)) {
                ++end;
            }
            audit_entry(index, row, names, first, end);
            first = names = end;
        }
    }

    std::size_t start_of(std::size_t row) const {
        for (std::size_t column = 0; column < table_.grid[row].size(); ++column) {
            if (const WikiCell* cell = table_.cell(row, column); cell != nullptr && cell->first_row == row) {
                return cell->content.begin;
            }
        }
        return table_.range.begin;
    }

    void audit_entry(const FactIndex& index, std::size_t row, std::size_t names, std::size_t first, std::size_t end) {
        std::vector<StatedFact> stated;
        bool says_something = false;
        for (std::size_t column = first; column < end; ++column) {
            const WikiCell* cell = table_.cell(row, column);
            if (cell == nullptr || !fact_columns_[column]) {
                continue;
            }
            if (cell->column_span == 1) {
                stated.push_back({*cell, *fact_columns_[column], cell_uses_[table_.grid[row][column]]});
                says_something = says_something || cell->content.size() > 0;
            } else if (column == 0 || table_.cell(row, column - 1) != cell || !fact_columns_[column - 1]) {
                audit_.skip(cell->content.begin, tr("The cell spans several columns."));
            }
        }
        if (const FactIndex::Rows rows = rows_named_at(index, row, names); !rows.empty()) {
            check_facts(audit_, index, rows, stated);
        } else if (says_something) {
            const WikiCell* name = table_.cell(row, names);
            audit_.skip(name == nullptr ? start_of(row) : name->content.begin,
                        unknown_subject_phrase(index.subject(), text_at(row, names)));
        }
    }

    PageAudit& audit_;
    const WikiTable& table_;
    const std::vector<ColumnHeading>& headings_;
    const std::vector<std::size_t>& rows_;
    const std::vector<std::size_t>& cell_uses_;
    std::size_t name_column_ = 0;
    std::optional<std::size_t> game_column_;
    std::string item_class_;
    std::vector<std::optional<std::size_t>> fact_columns_;
};

} // namespace

void audit_fact_table(PageAudit& audit, const WikiTable& table) {
    std::vector<std::size_t> cell_uses(table.cells.size());
    for (std::size_t row = 0; row < table.grid.size(); ++row) {
        for (std::size_t column = 0; column < table.grid[row].size(); ++column) {
            if (table.cell(row, column) != nullptr) {
                ++cell_uses[table.grid[row][column]];
            }
        }
    }
    for (const TableSection& section : table_sections(audit, table)) {
        SectionAudit(audit, table, section, cell_uses).run();
    }
}

} // namespace farlook
