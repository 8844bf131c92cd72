#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

namespace farlook {

/// False for what takes too long to remove, and for what a curse holds fast.
bool can_be_shed(const Item& item);

/// A sinking hero's load, and her struggle to be rid of enough of it.
class Struggle {
public:
    struct Result {
        bool light_enough = true;
        bool dropped_gear = false;
        std::optional<int> slots_dropped; ///< Empty if they were not counted, or her exact load is not known.
    };

    /// The water reaches her pack first: acid that explodes lightens it. She must outlive this.
    Struggle(Dice& dice, const Character& her);

    Encumbrance encumbrance() const { return encumbrance_; }
    Result shed(Dice& dice, bool count_drops) const;

private:
    long load() const;
    long climbing_limit() const;
    void explode_acid(Dice& dice);

    const Character* her_;
    std::vector<const Possession*> pack_; ///< In the game's order.
    long capacity_;
    Encumbrance encumbrance_ = Encumbrance::Unencumbered;
    bool load_is_known_ = true;
    bool has_unlisted_weight_ = false;
};

} // namespace farlook
