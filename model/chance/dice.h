#pragma once

#include "model/chance/budget.h"
#include "model/chance/chain.h"
#include "model/chance/distribution.h"
#include "model/chance/record.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <type_traits>
#include <vector>

namespace farlook {

/// What a roll decides, and the key of its citation.
struct Why {
    Phrase label;
    std::string_view source;
};

template <class Value>
struct Option {
    long weight;
    Value value;
    Phrase label;
};

/// At most so many tries or, when empty, as many as it takes.
using Tries = std::optional<long>;

/// How a merged value is named in an explanation. A state struct may have a `Phrase describe() const`.
template <class Value>
Phrase describe_value(const Value& value) {
    if constexpr (std::is_same_v<Value, bool>) {
        return value ? tr("yes") : tr("no");
    } else if constexpr (std::is_integral_v<Value>) {
        return std::to_string(value);
    } else if constexpr (std::is_constructible_v<std::string, Value>) {
        return std::string(value);
    } else if constexpr (requires { value.describe(); }) {
        return value.describe();
    } else {
        return {};
    }
}

/// A rule asks this for its rolls. To get exact odds the rule is run again for each branch, with the earlier rolls
/// replayed. So a rule must be pure, and a step given to merge, repeat or reroll must change nothing outside itself.
class Dice {
public:
    /// Dice that take every branch.
    explicit Dice(Budget& budget, bool explain = false);
    /// Dice that play one example.
    Dice(Budget& budget, std::uint64_t seed, bool explain);
    ~Dice();
    Dice(const Dice&) = delete;
    Dice& operator=(const Dice&) = delete;

    /// True `hits` times in `out_of`; `hits` is clamped to 0..out_of.
    bool chance(long hits, long out_of, const Why& why);
    bool chance(const Fraction& probability, const Why& why);
    bool one_in(long out_of, const Why& why) { return chance(1, out_of, why); }
    /// Whether a `hits` in `out_of` roll comes up at least once in so many tries.
    bool at_least_once(long tries, long hits, long out_of, const Why& why);
    /// Each of low..high is equally likely. This is a branch for each face, so use chance() for a mere test.
    int uniform(int low, int high, const Why& why);
    /// The total of `count` dice of `sides` sides.
    int total(int count, int sides, const Why& why);

    /// One of the options, in proportion to its weight.
    template <class Value>
    Value pick(const std::vector<Option<Value>>& options, const Why& why) {
        const auto make = [&](Fork& fork) {
            for (const auto& option : options) {
                fork.add(option.weight, explaining() ? option.label : Phrase());
            }
            fork.normalize();
        };
        return options[choose(why, std::cref(make)).index].value;
    }

    /// A value from the Distribution that `make` returns. Replays do not call `make` again.
    template <class Make>
    auto draw(const Why& why, const Make& make) {
        using Value = typename std::remove_cvref_t<std::invoke_result_t<Make>>::key_type;
        const auto make_fork = [&](Fork& fork) {
            auto values = std::make_shared<std::vector<Value>>();
            for (const auto& [value, probability] : make()) {
                values->push_back(value);
                fork.add(probability, explaining() ? describe_value(value) : Phrase());
            }
            fork.values = std::move(values);
        };
        const Chosen chosen = choose(why, std::cref(make_fork));
        return Value((*static_cast<const std::vector<Value>*>(chosen.values))[chosen.index]);
    }

    /// Runs `step`, and goes on once for each different result, however many ways led to it. Results need `<`.
    template <class Action>
    auto merge(const Why& why, const Action& step) -> std::invoke_result_t<Action> {
        if (playing()) {
            return step();
        }
        return draw(why, [&] {
            begin_merge();
            return explore(step);
        });
    }

    /// Runs `step` again and again until it gives a value, not std::nullopt.
    template <class Action>
    auto reroll(const Why& why, const Action& step) {
        using Result = std::invoke_result_t<Action>;
        return *repeat(
            Result(), Tries(), why, [](const Result& result) { return result.has_value(); },
            [&](const Result&) { return step(); }, Counted::No);
    }

    enum class Counted : bool { No, Yes };

    /// Applies `step` (state to state) until `finished` (state to bool) or the tries run out. Equal states merge, and
    /// `step` is explored once for each. Without a limit the chain is solved exactly, and its tries are counted.
    template <class State, class Finished, class Action>
    State repeat(State state, Tries tries, const Why& why, const Finished& finished, const Action& step,
                 Counted counted = Counted::Yes) {
        if (playing() || tries == 1) {
            for (long done = 0; (!tries || done < *tries) && !finished(state); ++done) {
                count_try(!tries && counted == Counted::Yes);
                state = step(state);
            }
            return state;
        }
        return draw(why, [&] {
            std::map<State, chain::State> numbers{{state, 0}};
            std::vector<const State*> states{&numbers.begin()->first};
            const auto transitions = [&](chain::State from) {
                Distribution<chain::State> moves;
                const State& current = *states[from];
                if (!finished(current)) {
                    for (auto& [next, probability] : explore([&]() -> State { return step(current); })) {
                        const auto [entry, is_new] = numbers.emplace(next, states.size());
                        if (is_new) {
                            states.push_back(&entry->first);
                        }
                        moves.emplace(entry->second, std::move(probability));
                    }
                }
                return moves;
            };
            Distribution<State> ends;
            for (auto& [number, probability] : solve(tries, std::cref(transitions), counted)) {
                ends.emplace(*states[number], std::move(probability));
            }
            return ends;
        });
    }

    /// Every result of `rule` with its chance; with seeded dice, the one that was played.
    template <class Action>
    auto explore(const Action& rule) {
        Distribution<std::invoke_result_t<Action>> results;
        const auto run = [&] {
            auto result = rule();
            accumulate(results[std::move(result)]);
        };
        each_branch(std::cref(run));
        return results;
    }

    /// Calls `run` once for each branch. At its end, `run` may add that branch's chance to totals with accumulate().
    /// They must stay where they are, and are not complete, until this returns.
    void each_branch(const std::function<void()>& run);
    void accumulate(Fraction& sum);

    /// Explains something that needed no roll: a modifier, a threshold, a reason. The label may be empty, only to cite.
    void note(const Why& why);
    /// Records what the player would see, and the event that it goes with.
    void say(std::string_view message, std::string_view event = {});
    /// Adds an assumption that only this question needs.
    void assume(const Phrase& assumption);
    /// Ends a branch of the explanation.
    void conclude(Phrase result);

    /// Whether a distribution drawn here may be rounded. In a step that is used many times, its error would multiply.
    bool may_round() const;
    /// Records that the distribution being made for draw() is off by at most this much on any set of its values.
    void admit_error(const Fraction& bound);

    bool playing() const;
    /// Whether labels are being kept; a rule may skip making a costly one when they are not.
    bool explaining() const;
    Budget& budget();
    Record take_record();

private:
    struct Fork {
        std::vector<Branch> branches;
        std::shared_ptr<const void> values;

        void add(Fraction weight, Phrase label);
        void add_yes_and_no(const Fraction& yes);
        void normalize();
    };
    struct Chosen {
        std::size_t index;
        const void* values;
    };
    class Engine;

    Chosen choose(const Why& why, const std::function<void(Fork&)>& make);
    Distribution<chain::State> solve(Tries tries, const chain::Transitions& transitions, Counted counted);
    void begin_merge();
    void count_try(bool counted);

    std::unique_ptr<Engine> engine_;
};

} // namespace farlook
