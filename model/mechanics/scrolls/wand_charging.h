#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"
#include "model/mechanics/fate.h"

namespace farlook {

struct ChargedWand {
    int recharges = 0;
    int charges = 0; ///< Kept after an explosion, whose damage depends on it.
    bool exploded = false;
    bool overfull = false;

    Phrase describe() const {
        return exploded ? tr("gone") : '(' + std::to_string(recharges) + ':' + std::to_string(charges) + ')';
    }
    auto operator<=>(const ChargedWand&) const = default;
};

/// Scrolls of charging on one wand.
class WandCharging {
public:
    WandCharging(const Game& game, const Item& wand, CurseStatus scroll);

    /// How many charges make it full, which is the same for all the scrolls.
    int roll_full(Dice& dice) const;
    ChargedWand charge(Dice& dice, ChargedWand wand, int full) const;
    /// For one that has exploded. Only whether she lives through it is kept.
    Fate survive_blast(Dice& dice, const Character& her, const ChargedWand& wand, int full) const;

private:
    bool is_worn_out(Dice& dice, int recharges) const;
    /// A blessed scroll offers one of the five highest numbers; an uncursed one, any number up to that.
    Distribution<int> refilled(int charges, int full) const;
    ChargedWand explode(Dice& dice, int charges, bool overfull) const;

    Item wand_;
    bool wishing_;
    CurseStatus scroll_;
    int full_;
    bool direction_varies_;
    std::string your_wand_;
    std::string explodes_;
};

} // namespace farlook
