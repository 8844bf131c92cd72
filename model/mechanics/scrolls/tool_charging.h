#pragma once

#include "model/chance/dice.h"
#include "model/game/game.h"
#include "model/game/item.h"

namespace farlook {

struct ChargedTool {
    int charges = 0;        ///< For a lamp, its turns of fuel.
    bool recharged = false; ///< Kept only for a magic marker.
    CurseStatus curse_status = CurseStatus::Uncursed;

    Phrase describe() const { return std::to_string(charges); }
    auto operator<=>(const ChargedTool&) const = default;
};

bool takes_fuel(const ItemKind& kind);
/// What a lit lamp will burn before its next warning. The game has taken that out of it, so charging leaves it alone.
int fuel_set_aside(int fuel);
bool is_chargeable_tool(const ItemKind& kind);

/// One scroll of charging on a tool of any kind.
ChargedTool charge_tool(Dice& dice, const Game& game, const ItemKind& kind, ChargedTool tool, CurseStatus scroll);

} // namespace farlook
