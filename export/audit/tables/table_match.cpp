#include "export/audit/tables/table_match.h"

#include "export/audit/facts/headings.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

bool is_other_heading_for(const std::string& plain, const std::string& key) {
    if (plain == plain_heading(key) || (key == "name" && (is_name_heading(plain) || !item_class_in(plain).empty()))) {
        return true;
    }
    return std::any_of(audit_subjects.begin(), audit_subjects.end(), [&](AuditSubject subject) {
        const auto aliases = heading_aliases(subject);
        return std::any_of(aliases.begin(), aliases.end(), [&](const HeadingAliases& each) {
            return each.key == key && is_among(plain, each.headings);
        });
    });
}

std::vector<std::optional<std::size_t>> match_columns(const WrittenRows& written, const RemadeTable& made) {
    std::vector<std::optional<std::size_t>> columns(written.headings.size());
    for (const bool is_exact : {true, false}) {
        for (std::size_t own = 0; own < made.headings.size(); ++own) {
            for (std::size_t column = 0;
                 column < columns.size() && std::count(columns.begin(), columns.end(), own) == 0; ++column) {
                const ColumnHeading& heading = written.headings[column];
                const bool fits = is_exact ? heading.text == simplified(replaced(made.headings[own].text, ";", " "))
                                           : heading.plain == plain_heading(made.headings[own].text) ||
                                                 is_other_heading_for(heading.plain, made.table.columns[own].key);
                columns[column] = fits && !columns[column] ? own : columns[column];
            }
        }
    }
    return columns;
}

} // namespace

WrittenRows::WrittenRows(PageAudit& audit, const WikiTable& table, const TableSection& section)
    : headings(section.headings) {
    for (const TableRow& row : section.rows) {
        indexes.push_back(row.index);
        std::vector<VisibleText>& seen = cells.emplace_back();
        for (std::size_t column = 0; column < headings.size(); ++column) {
            const WikiCell* cell = table.cell(row.index, column);
            seen.push_back(cell == nullptr ? VisibleText() : audit.visible(cell->content));
        }
    }
}

TableMatch::TableMatch(const WrittenRows& written, const RemadeTable& made_table)
    : made(&made_table), columns(match_columns(written, made_table)), rows(written.cells.size()) {
    const auto names = std::find(columns.begin(), columns.end(), made->name_column);
    if (names == columns.end()) {
        return;
    }
    name_column = static_cast<std::size_t>(names - columns.begin());
    std::vector<bool> is_taken(made->rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const auto named = made->rows_by_name.find(lower_case(row_name(written.cells[row][*name_column])));
        if (named == made->rows_by_name.end()) {
            continue;
        }
        // Rows of one name, as in a table of two parameters, differ in their leading cells.
        std::pair<long, long> best{-1, -1};
        for (const std::size_t own : named->second) {
            std::pair<long, long> same;
            bool leads = true;
            bool is_other_game = false;
            for (std::size_t column = 0; column < columns.size(); ++column) {
                if (const auto& made_column = columns[column]) {
                    const bool is_same =
                        cell_words(written.cells[row][column]) == made->rows[own].at(*made_column).text;
                    leads = leads && is_same;
                    same = {same.first + (leads ? 1 : 0), same.second + (is_same ? 1 : 0)};
                    is_other_game = is_other_game || (!is_same && made->table.columns[*made_column].key == "game");
                }
            }
            if (!is_taken[own] && !is_other_game && same > best) {
                best = same;
                rows[row] = own;
            }
            if (leads && rows[row] == own) {
                break;
            }
        }
        if (const auto& own = rows[row]) {
            is_taken[*own] = true;
            same_cells += best.second;
        }
    }
}

const MadeCell* TableMatch::cell(std::size_t row, std::size_t column) const {
    const auto& own_row = rows[row];
    const auto& own_column = columns[column];
    return own_row && own_column ? &made->rows[*own_row].at(*own_column) : nullptr;
}

} // namespace farlook
