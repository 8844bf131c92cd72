#pragma once

#include "model/mechanics/fixtures/unrested.h"
#include "model/question/scenario.h"

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

namespace farlook::rules {

/// Where one try leads from each numbered state, and which events it brings. State 0 is the start.
struct TryTable {
    using Events = std::vector<std::string_view>;
    /// A state in which trying stops has no row.
    std::map<chain::State, std::map<std::pair<chain::State, Events>, Fraction>> rows;

    /// For each event, the chance that it happens at least once.
    std::vector<std::pair<std::string_view, Fraction>> chances(Tries tries, Budget& budget) const;
};

/// Its events, her fate and, for an only try, the value "damage".
Outcome outcome_of_try(const FixtureTry& done);

/// Applies `step` (State& to Outcome) until `state.over()` or the tries run out, and returns the last state.
/// `outcome` gets the events that happened at least once. Their combinations grow as 2^n, so each is followed apart:
/// a rule that calls this makes no roll before it.
template <class State, class Action>
State repeat_tries(Dice& dice, const State& start, Tries tries, const Why& why, Outcome& outcome, const Action& step) {
    const auto over = [](const State& state) { return state.over(); };
    if (dice.playing() || tries == 1) {
        return dice.repeat(start, tries, why, over, [&](State state) {
            Outcome once = step(state);
            for (const std::string_view event : once.events) {
                outcome.happen(event);
            }
            outcome.values = std::move(once.values);
            return state;
        });
    }
    // The dice explore each state once, on the first branch, so only that branch fills the table.
    TryTable table;
    std::map<State, chain::State> numbers{{start, 0}};
    const auto number = [&](const State& state) { return numbers.emplace(state, numbers.size()).first->second; };
    State last = dice.repeat(start, tries, why, over, [&](State state) {
        auto& row = table.rows[number(state)];
        Outcome once = step(state);
        dice.accumulate(row[{number(state), std::move(once.events)}]);
        return state;
    });
    outcome.events_apart = table.chances(tries, dice.budget());
    dice.assume(tr("With several tries, an event counts if it happens at least once."));
    return last;
}

Event unrested_death();
/// Whether it is a run of tries that could kill her, with hit points that were given, if she does not rest.
bool rest_matters(const Given& given);
void record_unrested_death(Dice& dice, Fraction chance, Outcome& outcome);

/// After `repeat_tries`, with the same start. `step` takes a FixtureTry& and a State&.
template <class State, class Action>
void risk_not_resting(Dice& dice, const Character& her, const State& start, Tries tries, Outcome& outcome,
                      const Action& step) {
    // One branch gives all the events that are followed apart.
    if (outcome.events_apart.empty()) {
        return;
    }
    if (her.hit_points() > most_hit_points_followed) {
        dice.assume(tr("Without rest, wounds add up. That is worked out only for %1 hit points or fewer.")
                        .arg(most_hit_points_followed));
        return;
    }
    record_unrested_death(dice, chance_of_death_unrested(dice.budget(), her, start, tries, step), outcome);
}

} // namespace farlook::rules
