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
template <class State, class Summary = bool>
struct Clock {
    std::function<State()> start; ///< The first state of turn 1, whose cue counts like any other.
    std::function<State(const State&)> step;
    std::function<Cue(const State&)> cue;
    std::function<Summary(const State&)> summary = [](const State&) { return Summary(); };
};

namespace chain {

template <class State, class Summary>
Cue cue_of(const Side<State, Summary>& side, const State& state) {
    return side.finished(state) ? Cue::Stop : Cue::Nothing;
}

template <class State, class Summary>
Cue cue_of(const Clock<State, Summary>& clock, const State& state) {
    return clock.cue(state);
}

template <class Value, class Summary>
struct RunnerNumbers {
    Numbering<Value> states;
    Numbering<Summary> summaries;

    template <class Rule>
    Runner runner(Dice& dice, const Rule& rule) {
        return {[&] { return states.numbered(dice.explore(rule.start)); },
                [&](State from) { return states.numbered(dice.explore([&] { return rule.step(states[from]); })); },
                [&](State state) { return cue_of(rule, states[state]); },
                [&](State state) { return summaries.number(rule.summary(states[state])); }};
    }
};

} // namespace chain

/// Steps each side when the clock says so, until a side finishes, the clock stops, or that many turns have ended.
/// When each side finishes is worked out on its own, so the work is the sum of theirs and not the product.
template <class Time, class TimeSummary, class One, class OneSummary, class Other, class OtherSummary>
auto race(Dice& dice, const Why& why, long turns, const Clock<Time, TimeSummary>& clock,
          const Side<One, OneSummary>& first, const Side<Other, OtherSummary>& second,
          Precision precision = Precision::ExactIfCheap) {
    using End = RaceEnd<TimeSummary, OneSummary, OtherSummary>;
    if (dice.playing()) {
        One one = first.start();
        Other other = second.start();
        long turn = 1;
        for (Time now = clock.start();; now = clock.step(now)) {
            const auto end = [&](Finish finish) {
                return End{finish, turn, clock.summary(now), first.summary(one), second.summary(other)};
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
            if (cue == Cue::Stop || (cue == Cue::EndTurn && turn == turns)) {
                return end(cue == Cue::Stop ? Finish::Clock : Finish::OutOfTime);
            }
            turn += cue == Cue::EndTurn ? 1 : 0;
        }
    }
    return dice.draw(why, [&] {
        chain::RunnerNumbers<Time, TimeSummary> times;
        chain::RunnerNumbers<One, OneSummary> ones;
        chain::RunnerNumbers<Other, OtherSummary> others;
        auto numbered =
            chain::raced(turns, times.runner(dice, clock), ones.runner(dice, first), others.runner(dice, second),
                         dice.may_round() ? precision : Precision::Exact, dice.budget());
        dice.admit_error(numbered.error);
        Distribution<End> ends;
        for (auto& [end, chance] : numbered.chances) {
            ends[End{end.finish, end.turn, times.summaries[end.clock], ones.summaries[end.first],
                     others.summaries[end.second]}]
                .swap(chance);
        }
        return ends;
    });
}

/// The second side of a race that has only one.
inline Side<bool> no_side() {
    return {[] { return false; }, [](bool) { return false; }, [](bool) { return false; }};
}

} // namespace farlook
