#pragma once

#include "model/character/character.h"
#include "model/question/question.h"

namespace farlook {

/// What the question's hero says of herself. What she leaves unsaid stays as it is in `ordinary`.
CharacterSheet pasted_sheet(const Question& question, CharacterSheet ordinary);

/// Her alone, outside any question. Items that are not fully known are uncursed, and the heaviest that they may be.
Character character_of(const Game& game, const Hero& hero);

/// Whether the hero says this, so that nothing need be supposed.
bool hero_states(const Hero& hero, Part part);

// These make a figure on the status line come out as given, whatever her gear adds.
void show_attribute(CharacterSheet& sheet, Attribute attribute, int figure);
void show_armor_class(CharacterSheet& sheet, int figure);
void show_luck(CharacterSheet& sheet, int total);

/// Moves loose gold out of the pack, and gives how much it was.
int take_out_gold(CharacterSheet& sheet);

} // namespace farlook
