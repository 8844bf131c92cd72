#pragma once

#include "model/chance/dice.h"
#include "model/chance/numbered_race.h"
#include "model/chance/numbering.h"

#include <functional>

namespace farlook {

/// Something that wears down step by step, knowing nothing of the rest of the race: one fighter's wounds.
template <class State, class Summary = bool>
struct Side {
    std::function<State()> start; ///< May roll, but never gives a finished state.
    std::function<State(const State&)> step;
    std::function<bool(const State&)> finished;
    /// All that the rule wants to know of it at the end. Each different summary is a branch.
    std::function<Summary(const State&)> summary = [](const State&) { return Summary(); };
};

/// Decides whose step comes next, knowing nothing of the sides. It never comes to a state twice within a turn.
template <class State>
struct Clock {
    std::function<State()> start; ///< The first state of turn 1, whose cue counts like any other.
    std::function<State(const State&)> step;
    std::function<Cue(const State&)> cue;
};

namespace chain {

template <class Value>
NumberedClock numbered(Dice& dice, const Clock<Value>& clock, Numbering<Value>& states) {
    return {[&] { return states.numbered(dice.explore(clock.start)); },
            [&](State from) { return states.numbered(dice.explore([&] { return clock.step(states[from]); })); },
            [&](State state) { return clock.cue(states[state]); }};
}

template <class Value, class Summary>
struct SideNumbers {
    Numbering<Value> states;
    Numbering<Summary> summaries;

    NumberedSide numbered(Dice& dice, const Side<Value, Summary>& side) {
        return {[&] { return states.numbered(dice.explore(side.start)); },
                [&](State from) { return states.numbered(dice.explore([&] { return side.step(states[from]); })); },
                [&](State state) { return side.finished(states[state]); },
                [&](State state) { return summaries.number(side.summary(states[state])); }};
    }
};

} // namespace chain

/// Steps each side when the clock says so, until a side finishes or that many turns have ended.
/// When each side finishes is worked out on its own, so the work is the sum of theirs and not the product.
template <class Time, class One, class OneSummary, class Other, class OtherSummary>
auto race(Dice& dice, const Why& why, long turns, const Clock<Time>& clock, const Side<One, OneSummary>& first,
          const Side<Other, OtherSummary>& second, Precision precision = Precision::ExactIfCheap) {
    using End = RaceEnd<OneSummary, OtherSummary>;
    if (dice.playing()) {
        One one = first.start();
        Other other = second.start();
        long turn = 1;
        for (Time now = clock.start();; now = clock.step(now)) {
            const auto end = [&](Finish finish) {
                return End{finish, turn, first.summary(one), second.summary(other)};
            };
            const Cue cue = clock.cue(now);
            if (cue == Cue::StepFirst) {
                one = first.step(one);
            }
            if (cue == Cue::StepFirst && first.finished(one)) {
                return end(Finish::First);
            }
            if (cue == Cue::StepSecond) {
                other = second.step(other);
            }
            if (cue == Cue::StepSecond && second.finished(other)) {
                return end(Finish::Second);
            }
            if (cue == Cue::EndTurn && turn == turns) {
                return end(Finish::OutOfTime);
            }
            turn += cue == Cue::EndTurn ? 1 : 0;
        }
    }
    return dice.draw(why, [&] {
        Numbering<Time> times;
        chain::SideNumbers<One, OneSummary> ones;
        chain::SideNumbers<Other, OtherSummary> others;
        auto raced =
            chain::raced(turns, chain::numbered(dice, clock, times), ones.numbered(dice, first),
                         others.numbered(dice, second), dice.may_round() ? precision : Precision::Exact, dice.budget());
        dice.admit_error(raced.error);
        Distribution<End> ends;
        for (auto& [end, chance] : raced.chances) {
            ends[End{end.finish, end.turn, ones.summaries[end.first], others.summaries[end.second]}] =
                std::move(chance);
        }
        return ends;
    });
}

} // namespace farlook
