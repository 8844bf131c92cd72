#include "export/audit/tables/table_sections.h"

#include "export/audit/facts/headings.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

constexpr std::size_t most_heading_rows = 4;
constexpr std::size_t longest_row_title = 255;

bool is_divider(const WikiTable& table, std::size_t row, std::size_t width) {
    const std::vector<std::size_t>& places = table.grid[row];
    return width > 1 &&
           std::all_of(places.begin(), places.end(), [&](std::size_t cell) { return cell == places[0]; }) &&
           (places.size() > 1 || table.cells[places[0]].is_header);
}

bool is_heading_row(const WikiTable& table, std::size_t row) {
    for (std::size_t column = 0; column < table.grid[row].size(); ++column) {
        const WikiCell* cell = table.cell(row, column);
        if (cell != nullptr && !cell->is_header && cell->content.size() > 0) {
            return false;
        }
    }
    const WikiCell* last = table.cell(row, table.grid[row].size() - 1);
    return last != nullptr && last->is_header;
}

void add_headings(PageAudit& audit, const WikiTable& table, std::size_t row, std::vector<ColumnHeading>& headings) {
    headings.resize(std::max(headings.size(), table.grid[row].size()), {.offset = table.range.begin});
    for (std::size_t column = 0; column < table.grid[row].size(); ++column) {
        ColumnHeading& heading = headings[column];
        if (const WikiCell* cell = table.cell(row, column); cell != nullptr && cell->content.begin != heading.offset) {
            heading.text = simplified(heading.text + ' ' + replaced(audit.visible(cell->content).text, ";", " "));
            heading.plain = plain_heading(heading.text);
            heading.offset = cell->content.begin;
        }
    }
}

} // namespace

std::vector<std::size_t> cell_uses(const WikiTable& table) {
    std::vector<std::size_t> uses(table.cells.size());
    for (std::size_t row = 0; row < table.grid.size(); ++row) {
        for (std::size_t column = 0; column < table.grid[row].size(); ++column) {
            if (table.cell(row, column) != nullptr) {
                ++uses[table.grid[row][column]];
            }
        }
    }
    return uses;
}

std::vector<TableSection> table_sections(PageAudit& audit, const WikiTable& table) {
    std::size_t width = 0;
    for (const auto& places : table.grid) {
        width = std::max(width, places.size());
    }
    std::vector<TableSection> sections(1);
    std::size_t heading_rows = 0;
    std::string title;
    for (std::size_t row = 0; row < table.grid.size(); ++row) {
        if (is_divider(table, row, width)) {
            const WikiCell* cell = table.cell(row, 0);
            if (const std::string text = cell == nullptr ? "" : audit.visible(cell->content).text; !text.empty()) {
                title = text.substr(0, longest_row_title);
            }
            continue;
        }
        const bool is_heading = is_heading_row(table, row);
        if (is_heading && !sections.back().rows.empty()) {
            sections.emplace_back();
            heading_rows = 0;
        }
        // Some tables set their headings in bold ordinary cells.
        if (heading_rows == 0 || (is_heading && heading_rows < most_heading_rows)) {
            add_headings(audit, table, row, sections.back().headings);
            sections.back().title = heading_rows++ == 0 ? title : sections.back().title;
        } else {
            sections.back().rows.push_back({row, title});
        }
    }
    // Long tables repeat their headings at the foot.
    if (sections.size() > 1 && sections.back().rows.empty()) {
        sections.pop_back();
    }
    return sections;
}

} // namespace farlook
