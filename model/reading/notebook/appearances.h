#pragma once

#include "model/reading/hero/hero.h"

/// What her notes say an appearance may still be.
namespace farlook {

/// Whether the line shows an appearance that, within one game, only one kind has: "ruby potion", but not "gray stone".
bool has_own_look(const ItemLine& line);

/// The line's appearance or, if it shows only what she has called it, the appearance that she called so. Empty if
/// neither is known.
std::string look_of(const Hero& hero, const ItemLine& line);

/// Leaves out what her notes rule out for this appearance, and what other appearances need between them. Gives false,
/// and leaves the line as it was, if nothing would be left.
bool narrow_by_notes(const Hero& hero, ItemLine& line);

} // namespace farlook
