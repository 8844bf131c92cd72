#pragma once

#include "model/chance/budget.h"
#include "model/chance/distribution.h"

#include <functional>

/// Markov chains over states numbered from 0, the start, in the order in which they are discovered.
namespace farlook::chain {

using State = std::size_t;
/// Where one try leads from a state; empty if trying stops there. Asked at most once for each state.
using Transitions = std::function<Distribution<State>(State)>;

/// Where the chain stands after at most that many tries.
Distribution<State> after(long tries, const Transitions& transitions, Budget& budget);

struct Ending {
    Distribution<State> states;
    Fraction expected_tries;
};

/// Where the chain stops. Throws BadInput if it may go on for ever.
Ending ending(const Transitions& transitions, Budget& budget);

} // namespace farlook::chain
