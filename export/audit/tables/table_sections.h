#pragma once

#include "export/audit/page_audit.h"

namespace farlook {

struct ColumnHeading {
    std::string text; ///< Of every heading above the column: "Damage Small".
    std::string plain;
    std::size_t offset = 0;
};

struct TableRow {
    std::size_t index = 0;
    std::string title; ///< Of the last row above it that spans the table.
};

/// A table's rows from one set of headings to the next, without titles and spacers.
struct TableSection {
    std::vector<ColumnHeading> headings;
    std::vector<TableRow> rows;
    std::string title; ///< Of such a row above the headings.
};

/// How many places each of the table's cells covers.
std::vector<std::size_t> cell_uses(const WikiTable& table);

/// At least one.
std::vector<TableSection> table_sections(PageAudit& audit, const WikiTable& table);

} // namespace farlook
