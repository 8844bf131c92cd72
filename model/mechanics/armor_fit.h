#pragma once

#include "model/chance/dice.h"
#include "model/game/game.h"

/// What becomes of worn armor when the hero takes a new form.
namespace farlook {

enum class ArmorFate { Worn, Embedded, Dropped, Destroyed };

std::string_view armor_fate_name(ArmorFate fate);

bool can_wear_suit(const Species& form);

/// For body armor that is not elven.
ArmorFate suit_in_form(Dice& dice, const Species& form);

/// For any other piece, when the form is an adult dragon: too big for clothes, and without hands.
ArmorFate piece_on_dragon(Dice& dice, const Game& game, const ItemKind& piece);

} // namespace farlook
