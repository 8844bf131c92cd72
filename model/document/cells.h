#pragma once

#include "model/document/document.h"

/// Making, reading and ordering the small parts of a document.
namespace farlook::doc {

Paragraph paragraph(Phrase text, Style style = Style::Plain);
/// Whether it is Farlook's own remark, which a wiki page leaves out: all muted, or naming Farlook.
bool is_interface(const Paragraph& paragraph);
List bullet_list(const std::vector<Phrase>& items);

/// Translated for readers; the English is its value.
Cell phrase_cell(const Phrase& text);
Cell link_cell(const std::string& page);
Cell chance_cell(const Fraction& chance);
Cell number_cell(long number);

/// "src/read.c:1089 (seffects)"
std::string source_text(const Source& source);
/// "2d4+1"
std::string dice_text(const DiceRoll& dice);
/// "d8+2d4+1" gives 1d8 and 2d4+1. Empty for text that is no sum of dice.
std::vector<DiceRoll> parse_dice(std::string_view text);

/// The words that a reader sees, without citations.
std::string plain_text(const Inlines& content, const Language& language = {});
std::string plain_text(const Value& value, const Language& language = {});
std::string plain_text(const Cell& cell, const Language& language = {});

/// What a reader sees in the cell: its own content, or else its value.
Inlines content_of(const Cell& cell);

/// The number that a value stands for: a chance, the mean of dice (also as text), 0 or 1 for a flag.
std::optional<Fraction> numeric_value(const Value& value);
/// Numbers by size, then text without regard to case, then unknowns.
bool sorts_before(const Value& left, const Value& right);

} // namespace farlook::doc
