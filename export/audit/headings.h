#pragma once

#include <span>
#include <string>
#include <string_view>

/// What wiki editors write above their columns.
namespace farlook {

/// Lower case, without punctuation or a unit: "Wt. (aum)" gives "wt".
std::string plain_heading(std::string_view heading);

bool is_name_heading(std::string_view plain);
bool is_game_heading(std::string_view plain);
/// Pictures and citations, which state no fact.
bool is_ornament_heading(std::string_view plain);
/// "potion" if the words speak of potions, and so on for the classes whose names a table may shorten.
std::string item_class_in(std::string_view plain);

struct HeadingAliases {
    std::string_view key;
    std::string_view headings; ///< Separated by commas.
};

std::span<const HeadingAliases> item_heading_aliases();
std::span<const HeadingAliases> monster_heading_aliases();

} // namespace farlook
