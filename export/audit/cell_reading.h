#pragma once

#include "export/wiki/visible_text.h"
#include "model/document/document.h"

#include <optional>

namespace farlook {

/// A cell's text, understood as a value.
struct CellReading {
    doc::Value value; ///< Text is in lower case.
    TextRange part;   ///< Where it is in the visible text: without a unit or a footnote's mark.
};

/// Reads the text as the same type of value as `like`. Nothing if it is not plainly one.
std::optional<CellReading> read_cell(std::string_view text, const doc::Value& like);

/// Blank, "--", "none" and the like.
bool says_nothing(std::string_view text);
/// Unknown, 0, no, or empty.
bool is_nothing(const doc::Value& value);
/// Without regard to case, the order of a list, or "1d8" for "d8".
bool same_value(const doc::Value& left, const doc::Value& right);
bool is_dice(const doc::Value& value);

/// Wikitext for the value, spelled in the manner of the text that it replaces.
std::string corrected_markup(const doc::Value& value, std::string_view old_text);

} // namespace farlook
