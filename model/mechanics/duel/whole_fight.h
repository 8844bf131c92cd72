#pragma once

#include "model/mechanics/duel/duel.h"

#include <optional>

namespace farlook {

struct FightEnd {
    DuelEnd duel;          ///< If her pack bursts at its worst. The monster heals only with seeded dice.
    bool in_doubt = false; ///< She falls, but might not if less of her pack burst.
    /// Who is left once its healing is counted. Empty if it does not heal, and with seeded dice.
    std::optional<Survivors> as_it_heals = {};

    auto operator<=>(const FightEnd&) const = default;
};

/// A Duel, with what that leaves out: the bursting of her pack, and the monster's healing.
class WholeFight {
public:
    WholeFight(const Character& her, const Monster& foe, Hour hour, long turns);

    const Character& her() const { return duel_.her(); }
    FightEnd operator()(Dice& dice) const;
    /// Whether it would have taken another shape before that end.
    bool it_changes_shape(Dice& dice, const DuelEnd& end) const;

private:
    const Duel& at_worst() const { return worst_ ? *worst_ : duel_; }
    FightEnd without_healing(Dice& dice) const;

    Duel duel_;
    std::optional<Duel> worst_; ///< If her pack can burst and hurt her.
    long turns_;
};

} // namespace farlook
