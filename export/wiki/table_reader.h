#pragma once

#include "export/wiki/outline.h"

#include <optional>

namespace farlook {

struct WikiCell {
    TextRange attributes;
    TextRange content; ///< Without the white space around it.
    bool is_header = false;
    std::size_t first_row = 0;
    std::size_t column_span = 1;
};

struct WikiTable {
    TextRange range; ///< From `{|` to `|}`.
    std::optional<TextRange> caption;
    std::optional<TextRange> comment; ///< The comment directly above it.
    std::vector<WikiCell> cells;
    /// For each row and column, an index into `cells`; a spanning cell is in every place that it covers. Rows may be
    /// of different lengths, and empty ones are left out.
    std::vector<std::vector<std::size_t>> grid;

    /// Null where the row is short, or has a hole.
    const WikiCell* cell(std::size_t row, std::size_t column) const;
};

/// Every table, nested ones too, in the order of their beginnings. Throws BadInput, with the line, for a table that is
/// never closed or is past a limit.
std::vector<WikiTable> read_wiki_tables(const WikiOutline& outline);

/// Where the value of one of a cell's attributes is, without its quotes.
std::optional<TextRange> attribute_value(std::string_view text, TextRange attributes, std::string_view name);

} // namespace farlook
