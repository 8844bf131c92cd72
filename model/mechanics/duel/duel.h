#pragma once

#include "model/chance/attrition.h"
#include "model/chance/race.h"
#include "model/mechanics/duel/duel_end.h"
#include "model/mechanics/duel/pace.h"
#include "model/mechanics/duel/retaliation.h"
#include "model/mechanics/mauling/mauling.h"
#include "model/mechanics/striking/melee.h"

#include <memory>
#include <utility>

namespace farlook {

/// She and a monster trade blows until one dies. It holds only where `objection_to_duel` has none.
class Duel {
public:
    Duel(const Character& her, const Monster& foe, Hour hour = {});

    const Character& her() const { return melee_->her(); }
    /// Nothing in her pack bursts.
    DuelEnd operator()(Dice& dice, long turns) const;
    /// The same fight if her pack bursts at its worst in every round. The real one lies between the two.
    Duel with_worst_bursting() const;
    /// Whether it regains a hit point each turn, which the fight itself leaves out.
    bool it_heals() const { return it_.foe.has(Trait::Regenerates); }
    /// How the fights that she wins end once that is counted. Not for seeded dice.
    Bounded<Survivors> wins_as_it_heals(Dice& dice, long turns) const;
    /// Whether it would take another shape before that turn, which the fight itself leaves out.
    bool it_changes_shape(Dice& dice, long turn) const;
    /// The fight, healing included, with a branch for every roll: too many to explore for more than a turn or two.
    DuelEnd move_by_move(Dice& dice, long turns) const;

private:
    /// What one of the monster's rounds leaves for the next.
    struct Grip {
        bool held = false;
        bool degreased = false;
        bool called_for_help = false;

        auto operator<=>(const Grip&) const = default;
    };
    /// The hit points that a round takes.
    using Toll = std::pair<int, Grip>;

    Toll roll_round(Dice& dice, const Grip& grip) const;
    Clock<Beat> clock(Dice& dice) const;
    /// Where her own blows cannot hurt her, each side's wounds are followed alone.
    DuelEnd fight_apart(Dice& dice, long turns) const;
    DuelEnd fight_passive(Dice& dice, long turns) const;
    Stock her_stock(Dice& dice) const;

    std::shared_ptr<const Melee> melee_;
    Assailant it_;
    Pace pace_;
    Retaliation retaliation_;
};

} // namespace farlook
