#pragma once

#include "model/chance/chain.h"
#include "model/chance/weight.h"

#include <compare>
#include <functional>

namespace farlook {

/// What happens when a race's clock comes to a state.
enum class Cue { Nothing, StepFirst, StepSecond, EndTurn, Stop };

enum class Finish { First, Second, Clock, OutOfTime };

template <class ClockSummary, class FirstSummary, class SecondSummary>
struct RaceEnd {
    Finish finish; ///< What stopped the race.
    long turn;     ///< In which it did, from 1.
    ClockSummary clock;
    FirstSummary first;
    SecondSummary second;

    auto operator<=>(const RaceEnd&) const = default;
};

enum class Precision { ExactIfCheap, Exact, Rounded };

namespace chain {

/// A side or the clock of a race, with its states and their summaries numbered in the order of discovery.
struct Runner {
    std::function<Distribution<State>()> start;
    Transitions step;
    std::function<Cue(State)> cue; ///< For a side, Stop or Nothing.
    std::function<std::size_t(State)> summary;
};

using NumberedEnd = RaceEnd<std::size_t, std::size_t, std::size_t>;

Bounded<NumberedEnd> raced(long turns, const Runner& clock, const Runner& first, const Runner& second,
                           Precision precision, Budget& budget);

} // namespace chain
} // namespace farlook
