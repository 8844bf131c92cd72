#include "model/chance/engine.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace farlook {
namespace {

constexpr std::size_t most_explained_lines = 20'000;
constexpr std::size_t usual_depth = 8;
constexpr long cost_of_run = 40;
constexpr long cost_of_replayed_roll = 4;
constexpr long cost_of_branch = 12;

/// SplitMix64, spelled out because a seed must play the same example with every standard library.
std::uint64_t next_random(std::uint64_t& state) {
    std::uint64_t bits = state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

} // namespace

Dice::Engine::Engine(Budget& work, std::optional<std::uint64_t> seed, bool explain)
    : budget(work), random_state_(seed), explain_(explain), vacant_steps_(explain ? &record.steps : nullptr) {}

const Fraction& Dice::Engine::reach() const {
    return explorations_.empty() ? certain_ : reach_of(*explorations_.back(), explorations_.back()->depth);
}

const Fraction& Dice::Engine::reach_of(const Exploration& exploration, std::size_t depth) const {
    return depth == 0 ? certain_ : reaches_[exploration.first_reach + depth - 1];
}

bool Dice::Engine::on_new_ground() const {
    return explorations_.empty() || explorations_.back()->depth == explorations_.back()->trail.size();
}

void Dice::Engine::admit_error(const Fraction& bound) {
    if (bound == 0) {
        return;
    }
    if (!may_round()) {
        throw std::logic_error("a step that is used many times was rounded");
    }
    Fraction share = bound;
    for (const Exploration* exploration : explorations_) {
        share *= reach_of(*exploration, exploration->depth);
    }
    record.error_bound += share;
}

void Dice::Engine::each_branch(const std::function<void()>& run) {
    if (playing()) {
        run();
        return;
    }
    const bool merged = std::exchange(merging_, false);
    Exploration exploration{.first_steps = std::exchange(vacant_steps_, nullptr),
                            .used_once = explorations_.empty() || (merged && may_round())};
    if (!explorations_.empty()) {
        exploration.first_reach = explorations_.back()->first_reach + explorations_.back()->trail.size();
    }
    exploration.trail.reserve(usual_depth);
    explorations_.push_back(&exploration);
    try {
        do {
            budget.spend(cost_of_run);
            exploration.depth = 0;
            run();
            if (!on_new_ground()) {
                throw std::logic_error("a rule asked for other rolls when it was replayed");
            }
        } while (backtrack());
    } catch (...) {
        explorations_.pop_back();
        throw;
    }
    explorations_.pop_back();
    for (const auto& [sum, terms] : exploration.owed) {
        *sum += terms.total(budget);
    }
}

void Dice::Engine::accumulate(Fraction& sum) {
    const Fraction& chance = reach();
    if (explorations_.empty() || sum == 0 || (sum.length() == 1 && chance.length() == 1)) {
        sum += chance;
        budget.spend_on(sum);
    } else {
        explorations_.back()->owed[&sum].add(chance, budget);
    }
}

Dice::Chosen Dice::Engine::choose(const Why& why, const std::function<void(Fork&)>& make,
                                  const std::optional<PlainRoll>& plain) {
    if (playing()) {
        return play(why, make);
    }
    if (explorations_.empty()) {
        throw std::logic_error("a roll was made outside an exploration");
    }
    Exploration& exploration = *explorations_.back();
    budget.spend(cost_of_replayed_roll);
    if (on_new_ground()) {
        cite(why.source);
        Decision decision{.step = add_step(Step::Kind::Roll, why)};
        vacant_steps_ = decision.step != nullptr ? &decision.step->inner : nullptr;
        exploration.is_forking = true;
        if (!plain) {
            make(decision.own_fork);
        } else {
            Fork& known = plain_forks_[*plain];
            if (known.branches.empty()) {
                make(known);
            }
            decision.plain_fork = &known;
        }
        exploration.is_forking = false;
        vacant_steps_ = nullptr;
        budget.spend(cost_of_branch * static_cast<long>(decision.fork().branches.size()));
        if (decision.step != nullptr) {
            decision.step->branches = decision.fork().branches;
            lines_written_ += decision.fork().branches.size();
        }
        exploration.trail.push_back(std::move(decision));
        if (!enter_branch(0)) {
            throw std::logic_error("a roll has no possible result");
        }
    }
    const Decision& decision = exploration.trail[exploration.depth++];
    return {decision.index, decision.fork().values.get()};
}

/// Moves the last decision to its first possible branch from that index on.
bool Dice::Engine::enter_branch(std::size_t from_index) {
    Exploration& exploration = *explorations_.back();
    Decision& decision = exploration.trail.back();
    const std::size_t depth = exploration.trail.size() - 1;
    if (reaches_.size() <= exploration.first_reach + depth) {
        reaches_.resize(exploration.first_reach + depth + 1);
    }
    Fraction& reach = reaches_[exploration.first_reach + depth];
    for (decision.index = from_index; decision.index < decision.fork().branches.size(); ++decision.index) {
        const Fraction& chance = decision.fork().branches[decision.index].chance;
        if (chance != 0) {
            if (depth == 0) {
                reach = chance;
            } else {
                reach = reach_of(exploration, depth) * chance;
            }
            budget.spend_on(reach);
            return true;
        }
    }
    return false;
}

bool Dice::Engine::backtrack() {
    auto& trail = explorations_.back()->trail;
    while (!trail.empty() && !enter_branch(trail.back().index + 1)) {
        trail.pop_back();
    }
    return !trail.empty();
}

Dice::Chosen Dice::Engine::play(const Why& why, const std::function<void(Fork&)>& make) {
    cite(why.source);
    Fork fork;
    make(fork);
    played_ = std::move(fork);
    budget.spend(cost_of_branch);
    // An example needs no more than a double's precision, but must never land on an impossible branch.
    double point = static_cast<double>(next_random(*random_state_) >> 11U) * 0x1p-53;
    std::optional<std::size_t> landed;
    for (std::size_t index = 0; index < played_.branches.size() && point >= 0; ++index) {
        if (played_.branches[index].chance != 0) {
            landed = index;
            point -= played_.branches[index].chance.approximately();
        }
    }
    if (!landed) {
        throw std::logic_error("a roll has no possible result");
    }
    if (Step* step = add_step(Step::Kind::Roll, why)) {
        step->branches = {played_.branches[*landed]};
    }
    return {*landed, played_.values.get()};
}

void Dice::Engine::write(Step::Kind kind, const Why& why) {
    if (on_new_ground()) {
        cite(why.source);
        if (!why.label.empty()) {
            add_step(kind, why);
        }
    }
}

void Dice::Engine::cite(std::string_view source) {
    if (!source.empty() && std::find(record.sources.begin(), record.sources.end(), source) == record.sources.end()) {
        record.sources.emplace_back(source);
    }
}

Step* Dice::Engine::add_step(Step::Kind kind, const Why& why) {
    if (!explain_) {
        return nullptr;
    }
    std::vector<Step>* steps = &record.steps;
    if (!explorations_.empty()) {
        const Exploration& exploration = *explorations_.back();
        // A new line would move the roll that is being worked out.
        if (exploration.is_forking) {
            return nullptr;
        }
        steps = exploration.first_steps;
        if (!exploration.trail.empty()) {
            const Decision& last = exploration.trail.back();
            steps = last.step != nullptr ? &last.step->branches[last.index].steps : nullptr;
        }
    }
    if (steps == nullptr) {
        return nullptr;
    }
    if (++lines_written_ > most_explained_lines) {
        record.steps_cut_short = true;
        return nullptr;
    }
    return &steps->emplace_back(Step{kind, why.label, std::string(why.source)});
}

} // namespace farlook
