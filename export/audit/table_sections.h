#pragma once

#include "export/audit/page_audit.h"

namespace farlook {

struct ColumnHeading {
    std::string text; ///< Of every heading above the column: "Damage Small".
    std::string plain;
    std::size_t offset = 0;
};

/// A table's rows from one set of headings to the next, without titles and spacers.
struct TableSection {
    std::vector<ColumnHeading> headings;
    std::vector<std::size_t> rows;
};

/// At least one.
std::vector<TableSection> table_sections(PageAudit& audit, const WikiTable& table);

} // namespace farlook
