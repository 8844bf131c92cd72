#pragma once

#include "model/chance/dice.h"
#include "model/reading/items/item_line.h"

namespace farlook::rules {

/// What a wish asks for.
struct WishText {
    const ItemKind* kind = nullptr;
    const Artifact* artifact = nullptr;
    const Species* species = nullptr;
    int count = 1;
    std::optional<int> enchantment; ///< A signed number, which on a wand or tool asks for charges.
    std::optional<int> charges;
    std::optional<CurseStatus> curse_status;
    bool erodeproof = false;
    bool greased = false;
    bool poisoned = false;
};

/// What the game gives in place of a kind that cannot be wished for; null if it gives that kind.
const ItemKind* substitute_for(Dice& dice, const Game& game, const ItemKind& kind);

/// Whether a corpse, tin, egg or figurine comes of the species asked for.
bool grants_species(const WishText& wish);

/// Throws BadInput for "text" if it is not a wish that the rule can answer.
WishText read_wish(const Game& game, const std::string& text);

} // namespace farlook::rules
