#pragma once

#include "export/audit/page_audit.h"

namespace farlook {

/// A table's words, with each row and column under a name that it keeps when the figures change.
struct TableWords {
    struct Cell {
        std::string text;
        std::size_t offset = 0;
    };

    struct Row {
        std::string name;
        std::string identity; ///< Its name, and which of the rows of that name it is.
        std::vector<Cell> cells;
    };

    TableWords() = default;
    TableWords(const WikiTable& table, const std::function<VisibleText(TextRange)>& read);

    /// Null if there is no such row or column.
    const Cell* find(const std::string& row_identity, const std::string& column_identity) const;

    std::string caption;
    std::vector<Cell> headings;
    std::vector<std::string> column_identities;
    std::vector<Row> rows;
    std::map<std::string, std::size_t> column_numbers;
    std::map<std::string, std::size_t> row_numbers;
};

/// A table as its command makes it today. Its words are in the order of its rows and columns.
struct RemadeTable {
    doc::Table table;
    std::string markup; ///< From the comment to `|}`.
    TableWords words;
};

/// Every table that the arguments make. Throws BadInput for arguments that could do anything else.
std::vector<RemadeTable> remake_tables(const std::vector<std::string>& arguments, const AuditOptions& options);

} // namespace farlook
