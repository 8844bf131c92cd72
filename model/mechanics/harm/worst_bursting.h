#pragma once

#include "model/mechanics/harm/item_destruction.h"

#include <map>

namespace farlook {

/// Whether anything loose in her pack hurts her if that element destroys it.
bool bursting_hurts(const Character& her, DamageKind kind);

/// A bound on what bursting items do to her, however much of the pack is gone already: no amount of damage or more is
/// likelier in the game than here. It serves for a long run of exposures, where the packs are too many to follow.
class WorstBursting {
public:
    /// She must outlive it.
    explicit WorstBursting(const Character& her);

    int operator()(Dice& dice, const Exposure& exposure) const;

private:
    struct Stacks {
        int harmful = 0;
        Distribution<int> worst; ///< At least what any one of them does when it is struck.
    };

    const Character* her_;
    ItemDestruction destroy_;
    std::map<DamageKind, Stacks> stacks_;
};

} // namespace farlook
