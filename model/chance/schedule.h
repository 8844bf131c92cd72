#pragma once

#include "model/chance/numbered_race.h"

#include <array>
#include <deque>
#include <vector>

namespace farlook::chain {

/// A race's clock, explored for so many turns. Node 0 is before the start; state n is node n + 1.
class Schedule {
public:
    /// How often a side may step.
    struct Steps {
        long least = 0;
        long most = 0;
    };
    struct Node {
        Cue cue = Cue::EndTurn;
        Distribution<State> moves;
        mpz_class scale = 1;        ///< A common denominator of all ways from here to the end of the turn.
        std::array<Steps, 2> steps; ///< From here to the end of the turn.
        enum class Seen { No, Begun, Done } seen = Seen::No;
    };

    Schedule(const NumberedClock& clock, long turns);

    /// What a move to the node leaves of the turn's denominator.
    mpz_class scale_on_arrival(State node) const;

    std::deque<Node> nodes;
    std::vector<State> order; ///< Within a turn, every move leads to a later node.
    mpz_class turn_scale = 1;
    std::array<Steps, 2> steps_a_turn;
    long move_count = 0;

private:
    void visit(const NumberedClock& clock, State number, std::vector<State>& turn_ends);
};

} // namespace farlook::chain
