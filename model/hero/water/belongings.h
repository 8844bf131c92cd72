#pragma once

#include "model/reading/hero/hero.h"

#include <functional>

/// What a hero surely has, and what they may have.
namespace farlook {

/// Which way everything unknown is settled, to get one bound of an answer.
enum class Outlook { Worst, Best };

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

/// Whether the status lines show a condition that starts so.
bool shows_condition(const Hero& hero, std::string_view start);
bool is_hungry(const Hero& hero);
bool is_punished(const Hero& hero);
/// 0 for unburdened to 5 for overloaded; empty without the status lines.
std::optional<int> shown_encumbrance(const Hero& hero);

/// Null if the hero is not known to be polymorphed.
const Species* hero_form(const Game& game, const Hero& hero);
/// From known intrinsics, the form, the status lines, artifacts and what is worn. At best, a worn item that is not
/// identified confers all that it might.
Terms<Property> hero_properties(const Game& game, const Hero& hero, Outlook outlook);

} // namespace farlook
