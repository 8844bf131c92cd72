#pragma once

#include "model/chance/dice.h"
#include "model/chance/numbering.h"

#include <functional>
#include <optional>

namespace farlook {

/// Many parts, such as the stacks in a burning pack, each rolling on its own and adding its effect to one state.
template <class State, class Effect, class Key = bool>
struct Fold {
    State start;
    std::size_t parts = 0;
    /// Rolls for one part. It is explored once for each key, however many states there are.
    std::function<Effect(std::size_t part, const Key&)> roll;
    /// Rolls nothing.
    std::function<State(const State&, const Effect&)> apply;
    /// The parts that are left do nothing to a finished state.
    std::function<bool(const State&)> finished = [](const State&) { return false; };
    /// The little of the state that the rolls depend on, if any.
    std::function<Key(const State&)> key = [](const State&) { return Key(); };
};

namespace chain {

/// A Fold over numbered states, effects and keys. It starts from state 0, and a finished state has no key.
struct NumberedFold {
    std::size_t parts;
    std::function<Distribution<std::size_t>(std::size_t part, std::size_t key)> roll;
    std::function<State(State, std::size_t effect)> apply;
    std::function<std::optional<std::size_t>(State)> key;
};

Distribution<State> folded(const NumberedFold& fold, Budget& budget);

} // namespace chain

/// The state after every part, in order. It is always exact.
template <class State, class Effect, class Key>
State fold(Dice& dice, const Why& why, const Fold<State, Effect, Key>& rule) {
    if (dice.playing() || rule.parts == 0) {
        State state = rule.start;
        for (std::size_t part = 0; part < rule.parts && !rule.finished(state); ++part) {
            state = rule.apply(state, rule.roll(part, rule.key(state)));
        }
        return state;
    }
    return dice.draw(why, [&] {
        Numbering<State> states;
        Numbering<Effect> effects;
        Numbering<Key> keys;
        states.number(rule.start);
        const chain::NumberedFold numbered{
            rule.parts,
            [&](std::size_t part, std::size_t key) {
                return effects.numbered(dice.explore([&] { return rule.roll(part, keys[key]); }));
            },
            [&](chain::State from, std::size_t effect) {
                return states.number(rule.apply(states[from], effects[effect]));
            },
            [&](chain::State state) {
                return rule.finished(states[state]) ? std::nullopt
                                                    : std::optional(keys.number(rule.key(states[state])));
            }};
        Distribution<State> ends;
        for (auto& [state, chance] : chain::folded(numbered, dice.budget())) {
            ends[states[state]] = std::move(chance);
        }
        return ends;
    });
}

} // namespace farlook
