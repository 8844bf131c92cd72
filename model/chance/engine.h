#pragma once

#include "model/chance/dice.h"
#include "model/chance/long_sum.h"

#include <map>
#include <tuple>

namespace farlook {

/// Walks a rule's tree of rolls depth first by replaying the rule, or follows one random path through it.
class Dice::Engine {
public:
    Engine(Budget& work, std::optional<std::uint64_t> seed, bool explain);

    /// A roll that two numbers describe in full. Its branches are worked out once.
    enum class Plain : long { Test, Uniform, Total };
    using PlainRoll = std::tuple<Plain, long, long>;

    Chosen choose(const Why& why, const std::function<void(Fork&)>& make, const std::optional<PlainRoll>& plain = {});
    void each_branch(const std::function<void()>& run);
    void accumulate(Fraction& sum);
    void write(Step::Kind kind, const Why& why);

    /// The chance of the rolls made so far in the innermost exploration.
    const Fraction& reach() const;
    /// False while rolls are being replayed, when all that the rule says has been recorded already.
    bool on_new_ground() const;
    bool may_round() const { return !explorations_.empty() && explorations_.back()->used_once; }
    void admit_error(const Fraction& bound);
    void begin_merge() { merging_ = true; }
    bool playing() const { return random_state_.has_value(); }
    bool explaining() const { return explain_; }

    Budget& budget;
    Record record;

private:
    struct Decision {
        Fork own_fork;
        const Fork* plain_fork = nullptr;
        std::size_t index = 0;
        Step* step = nullptr;

        const Fork& fork() const { return plain_fork != nullptr ? *plain_fork : own_fork; }
    };
    struct Exploration {
        std::vector<Decision> trail;
        std::size_t depth = 0;
        std::size_t first_reach = 0; ///< Where its decisions' chances begin in reaches_.
        std::vector<Step>* first_steps = nullptr;
        bool used_once = false;            ///< It is the rule itself, or a merged step of it.
        bool is_forking = false;           ///< The branches of its next roll are being made.
        std::map<Fraction*, LongSum> owed; ///< Added to the totals when the last branch is done.
    };

    Chosen play(const Why& why, const std::function<void(Fork&)>& make);
    const Fraction& reach_of(const Exploration& exploration, std::size_t depth) const;
    bool enter_branch(std::size_t from_index);
    bool backtrack();
    void cite(std::string_view source);
    Step* add_step(Step::Kind kind, const Why& why);

    std::optional<std::uint64_t> random_state_;
    bool explain_;
    bool merging_ = false;
    std::size_t lines_written_ = 0;
    const Fraction certain_ = 1;
    std::vector<Exploration*> explorations_;
    /// The chance of each decision on the trails. They outlive the decisions, which saves allocating their digits anew.
    std::vector<Fraction> reaches_;
    std::map<PlainRoll, Fork> plain_forks_;
    /// Where the next exploration writes its steps; only the first one under a roll is kept.
    std::vector<Step>* vacant_steps_;
    Fork played_;
};

} // namespace farlook
