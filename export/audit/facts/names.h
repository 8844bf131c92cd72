#pragma once

#include "export/wiki/visible_text.h"

namespace farlook {

struct Surroundings;

/// What a table leaves out of its rows' names.
struct NameHints {
    std::string item_class;         ///< "potion", for "healing".
    std::vector<std::string> nouns; ///< "dragon scales", for "Black".
};

/// From the heading of the names' column, or else the nearest title that has any.
NameHints name_hints(const std::string& heading, const Surroundings& around);

/// A name as the page has it.
struct WrittenName {
    std::string text;
    std::vector<std::string> spellings; ///< What it may stand for, the likeliest first.
    std::size_t offset = 0;
    std::vector<TextRange> citations; ///< The footnotes beside it.
};

/// Reads a plural, an article and a short name.
WrittenName name_in_words(const std::string& text, const NameHints& hints, std::size_t offset);
/// Also reads a link's short label.
WrittenName name_in_cell(const VisibleText& cell, const NameHints& hints, std::size_t offset);
/// One for each member of a list.
std::vector<WrittenName> names_in_cell(const VisibleText& cell, const NameHints& hints, std::size_t offset);

} // namespace farlook
