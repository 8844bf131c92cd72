#pragma once

#include "export/audit/audit.h"

#include <span>

/// What wiki editors write above their columns.
namespace farlook {

/// Whether the word is one of the choices, which have commas between them.
bool is_among(std::string_view word, std::string_view choices);
bool has_word_among(std::string_view plain, std::string_view choices);

/// Lower case, without punctuation or a unit: "Wt. (aum)" gives "wt".
std::string plain_heading(std::string_view heading);
bool is_name_heading(std::string_view plain);
bool is_game_heading(std::string_view plain);
/// Pictures and citations, which state no fact.
bool is_ornament_heading(std::string_view plain);
bool is_color_word(std::string_view word);
/// "potion" if the words speak of potions, and so on for the classes whose names a table may shorten.
std::string item_class_in(std::string_view plain);

Phrase unknown_heading_phrase(std::string_view heading);

struct HeadingAliases {
    std::string_view key;
    std::string_view headings; ///< Separated by commas.
};

std::span<const HeadingAliases> heading_aliases(AuditSubject subject);

} // namespace farlook
