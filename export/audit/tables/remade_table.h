#pragma once

#include "export/audit/page_audit.h"

namespace farlook {

struct MadeCell {
    std::string text; ///< As `cell_words` gives it, as `name` is from `row_name`.
    std::string name;
    std::string markup;
    std::string bare_markup; ///< Without its citations.
    std::vector<std::string> citations;
};

/// A table as its command makes it today.
struct RemadeTable {
    doc::Table table;
    std::string markup; ///< From the comment to `|}`.
    MadeCell caption;
    std::vector<MadeCell> headings;
    std::vector<std::vector<MadeCell>> rows;
    std::size_t name_column = 0;
    std::map<std::string, std::vector<std::size_t>> rows_by_name; ///< In lower case.
};

/// The text, or the glyph if there is none.
std::string cell_words(const VisibleText& seen);
/// The same, but a short label gives the whole name.
std::string row_name(const VisibleText& seen);

/// Every table that the arguments make. Throws BadInput for arguments that could do anything else.
std::vector<RemadeTable> remake_tables(const std::vector<std::string>& arguments, const AuditOptions& options);

} // namespace farlook
