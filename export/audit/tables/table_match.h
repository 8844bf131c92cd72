#pragma once

#include "export/audit/tables/remade_table.h"
#include "export/audit/tables/table_sections.h"

namespace farlook {

/// The rows under one set of a page's headings, read once.
struct WrittenRows {
    WrittenRows(PageAudit& audit, const WikiTable& table, const TableSection& section);

    std::vector<ColumnHeading> headings;
    std::vector<std::size_t> indexes; ///< In the table's grid.
    std::vector<std::vector<VisibleText>> cells;
};

/// Which of a made table's rows and columns the page's stand for, after an editor has moved, renamed, added and
/// removed some.
struct TableMatch {
    TableMatch(const WrittenRows& written, const RemadeTable& made_table);

    /// Null if the made table has no such cell.
    const MadeCell* cell(std::size_t row, std::size_t column) const;

    const RemadeTable* made;
    std::vector<std::optional<std::size_t>> columns;
    std::vector<std::optional<std::size_t>> rows;
    std::optional<std::size_t> name_column; ///< The page's.
    long same_cells = 0;
};

} // namespace farlook
