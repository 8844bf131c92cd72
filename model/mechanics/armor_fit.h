#pragma once

#include "model/chance/dice.h"
#include "model/game/game.h"

/// What becomes of worn armor when the hero takes a new form.
namespace farlook {

enum class ArmorFate { Worn, Embedded, Dropped, Destroyed };

std::string_view armor_fate_name(ArmorFate fate);

/// What taking that form does to a worn piece.
ArmorFate fate_in_form(const Game& game, const Species& form, const ItemKind& piece);

/// The same, explained: for body armor.
ArmorFate suit_in_form(Dice& dice, const Game& game, const Species& form, const ItemKind& suit);
/// For any other piece, when the form is an adult dragon: too big for clothes, and without hands.
ArmorFate piece_on_dragon(Dice& dice, const Game& game, const Species& dragon, const ItemKind& piece);

} // namespace farlook
