#pragma once

#include "model/mechanics/scrolls/armor_steps.h"

namespace farlook {

/// Scrolls of enchant armor read in a row, each of which picks among all that she wears.
class WornArmorRun {
public:
    /// Only the piece that is asked about is followed in full. The others matter for when they are lost.
    struct State {
        std::vector<Enchanted> pieces; ///< The one that is asked about comes first.

        Phrase describe() const { return pieces.front().describe(); }
        auto operator<=>(const State&) const = default;
    };

    /// She wears the piece that is asked about in that slot, and must outlive this.
    WornArmorRun(const Character& her, Slot asked, CurseStatus scroll);

    bool has_other_pieces() const { return worn_.size() > 1; }
    bool lost_another(const State& state) const;
    bool lost_gloves(const State& state) const;
    State operator()(Dice& dice, Tries times) const;

private:
    const Character* her_;
    ArmorSteps steps_;
    std::vector<const Possession*> worn_;
    std::vector<ArmorReading> readings_;
};

} // namespace farlook
