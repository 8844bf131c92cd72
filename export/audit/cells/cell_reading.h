#pragma once

#include "export/wiki/visible_text.h"
#include "model/document/document.h"

namespace farlook {

/// A cell's text, understood as a value.
struct CellReading {
    doc::Value value; ///< Text is in lower case.
    TextRange part;   ///< Where it is in the visible text: without a unit or a footnote's mark.
};

/// Reads the text as a number, flag or word, whichever `like` is. Nothing if it is not plainly one.
std::optional<CellReading> read_cell(std::string_view text, const doc::Value& like);
/// "11.5"
std::optional<Fraction> read_decimal(std::string_view text);
/// Equal sums give equal text: "1 + 1d4 + d4" gives "2d4+1". Nothing for text that is no sum of dice.
std::optional<std::string> plain_dice(std::string_view text);
/// The parts of the text between commas, line breaks and "and".
std::vector<TextRange> list_members(const VisibleText& seen);

/// Blank, "--", "none" and the like.
bool says_nothing(std::string_view text);
/// Unknown, 0, no, or empty.
bool is_nothing(const doc::Value& value);
bool is_dice(const doc::Value& value);

/// Wikitext for a number, flag or word, spelled in the manner of the text that it replaces.
std::string corrected_markup(const doc::Value& value, std::string_view old_text);

} // namespace farlook
