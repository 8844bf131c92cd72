#pragma once

#include "model/reading/hero/hero.h"

/// The values of a hero's fields, to and from text. What reads one throws BadInput.
namespace farlook {

int checked_hero_number(std::string_view value, int low, int high);
/// One of the choices, or the start of only one.
std::string checked_hero_word(std::string_view value, const std::vector<std::string>& choices);

/// "18/50"
std::string strength_text(int stored);
int stored_strength(std::string_view value, int low, int high);

/// "-4..-1", "20 or more"
std::string bounds_text(Bounds bounds);
Bounds checked_bounds(std::string_view value, int low, int high);

/// "dexterity 12..13, strength 15..18/02"
std::string own_attributes_text(const Hero& hero);
void set_own_attributes(Hero& hero, const Game& game, const std::string& value);

} // namespace farlook
