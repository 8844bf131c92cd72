#pragma once

#include "model/reading/hero/hero.h"

#include <functional>

/// What a hero surely has, and what they may have.
namespace farlook {

/// A Priest always sees the curse status, and so is never told "uncursed".
Hero with_evident_curses(Hero hero);

/// For use in a sentence: "a wand of cold [d]".
std::string name_with_letter(const ItemLine& line);

std::vector<CurseStatus> possible_curse_statuses(const ItemLine& line);
bool may_be_cursed(const ItemLine& line);
bool may_be(const ItemLine& line, std::string_view kind_name);
/// It may be a container, with more in it than is listed.
bool has_unlisted_contents(const HeroItem& item);

/// Every line of the inventory, with those inside containers.
std::vector<const ItemLine*> all_lines(const Hero& hero);

} // namespace farlook
