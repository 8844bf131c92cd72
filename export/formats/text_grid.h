#pragma once

#include "export/formats/styled_text.h"

namespace farlook {

struct GridColumn {
    StyledText title;
    bool right_aligned = false;
};

/// A table for the terminal. Every row has one cell for each column.
struct TextGrid {
    std::vector<GridColumn> columns;
    std::vector<std::vector<StyledText>> rows;
};

bool fits_in_columns(const TextGrid& grid, std::size_t width);

/// Aligned columns, wrapped to fit the width. Where they cannot fit, each row becomes a record of labelled values.
std::string grid_text(const TextGrid& grid, std::size_t width, bool color);

} // namespace farlook
