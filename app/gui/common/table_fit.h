#pragma once

#include "app/gui/common/rich_text.h"

#include <optional>

namespace farlook::gui {

/// How a table's columns share a width. Left to itself, Qt squeezes a column of sentences as hard as one of numbers.
struct TableFit {
    std::vector<std::size_t> across; ///< The columns that stand side by side.
    std::vector<double> percents;    ///< Of the width, for each of those and then the citations. Empty if all fits.
    std::vector<std::size_t> below;  ///< Columns of words with no room beside the rest: a line under each row.
    /// The column that the citations follow, where they would take its room.
    std::optional<std::size_t> citing;
};

/// Goes by the first `rows` rows.
TableFit fit_table(const doc::Table& table, std::size_t rows, bool has_citations, const RichTextOptions& options);

} // namespace farlook::gui
