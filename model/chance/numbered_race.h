#pragma once

#include "model/chance/chain.h"
#include "model/chance/weight.h"

#include <compare>
#include <functional>

namespace farlook {

/// What happens when a race's clock comes to a state.
enum class Cue { Nothing, StepFirst, StepSecond, EndTurn };

enum class Finish { First, Second, OutOfTime };

template <class FirstSummary, class SecondSummary>
struct RaceEnd {
    Finish finish; ///< What stopped the race.
    long turn;     ///< In which it did, from 1.
    FirstSummary first;
    SecondSummary second;

    auto operator<=>(const RaceEnd&) const = default;
};

enum class Precision { ExactIfCheap, Exact, Rounded };

namespace chain {

/// A race's clock, with its states numbered in the order of discovery.
struct NumberedClock {
    std::function<Distribution<State>()> start;
    Transitions step;
    std::function<Cue(State)> cue;
};

/// A side, with its states and their summaries numbered likewise.
struct NumberedSide {
    std::function<Distribution<State>()> start;
    Transitions step;
    std::function<bool(State)> finished;
    std::function<std::size_t(State)> summary;
};

using NumberedEnd = RaceEnd<std::size_t, std::size_t>;

Bounded<NumberedEnd> raced(long turns, const NumberedClock& clock, const NumberedSide& first,
                           const NumberedSide& second, Precision precision, Budget& budget);

} // namespace chain
} // namespace farlook
