#include "model/chance/fold.h"

#include "model/chance/weight.h"

#include <cstdint>
#include <deque>
#include <limits>

namespace farlook::chain {
namespace {

class Folding {
public:
    Folding(const NumberedFold& fold, Budget& budget) : fold_(fold), budget_(budget) {
        entries_.push_back({fold.key(0), 1});
    }

    void add(std::size_t part) {
        mpz_class scale = 1;
        const std::map<std::size_t, Effects> rolls = rolls_of(part, scale);
        // An entry that is made on the way has no weight yet.
        for (State from = 0, end = entries_.size(); from < end; ++from) {
            Entry& entry = entries_[from];
            if (is_zero(entry.weight)) {
                continue;
            }
            if (!entry.key) {
                add_product(entry.next_weight, entry.weight, scale);
                continue;
            }
            const Effects& effects = rolls.at(*entry.key);
            budget_.spend(cost_of_products(static_cast<long>(effects.size()), entry.weight, scale));
            for (const auto& [effect, weight] : effects) {
                add_product(entries_[applied(from, effect)].next_weight, entry.weight, weight);
            }
        }
        budget_.spend(static_cast<long>(entries_.size()));
        for (Entry& entry : entries_) {
            entry.weight.swap(entry.next_weight);
            clear(entry.next_weight);
            if (is_zero(entry.weight)) {
                // A state that has been left seldom comes back.
                entry.after_effect = std::vector<std::uint32_t>();
            }
        }
        out_of_ *= scale;
    }

    Distribution<State> position() const {
        Distribution<State> states;
        for (State state = 0; state < entries_.size(); ++state) {
            if (!is_zero(entries_[state].weight)) {
                states.emplace_hint(states.end(), state, chance_of(entries_[state].weight, out_of_, budget_));
            }
        }
        return states;
    }

private:
    using Effects = std::vector<std::pair<std::size_t, mpz_class>>;
    static constexpr auto not_yet_applied = std::numeric_limits<std::uint32_t>::max();
    static constexpr long cost_of_applying = 10;
    static constexpr long cost_of_new_state = 100;

    struct Entry {
        std::optional<std::size_t> key;
        mpz_class weight;
        mpz_class next_weight;
        std::vector<std::uint32_t> after_effect;
    };

    /// For each key that some state now has, out of the scale that this sets.
    std::map<std::size_t, Effects> rolls_of(std::size_t part, mpz_class& scale) const {
        std::map<std::size_t, Distribution<std::size_t>> chances;
        for (const Entry& entry : entries_) {
            if (entry.key && !is_zero(entry.weight) && !chances.contains(*entry.key)) {
                widen_to_hold(scale, chances[*entry.key] = fold_.roll(part, *entry.key));
            }
        }
        std::map<std::size_t, Effects> rolls;
        for (const auto& [key, effects] : chances) {
            for (const auto& [effect, chance] : effects) {
                rolls[key].emplace_back(effect, weight_of<mpz_class>(chance, scale));
            }
        }
        return rolls;
    }

    State applied(State from, std::size_t effect) {
        std::vector<std::uint32_t>& known = entries_[from].after_effect;
        if (effect >= known.size()) {
            budget_.spend(static_cast<long>(effect - known.size()));
            known.resize(effect + 1, not_yet_applied);
        }
        if (known[effect] == not_yet_applied) {
            budget_.spend(cost_of_applying);
            known[effect] = static_cast<std::uint32_t>(fold_.apply(from, effect));
            if (known[effect] == entries_.size()) {
                budget_.spend(cost_of_new_state);
                entries_.push_back({fold_.key(known[effect])});
            }
        }
        return known[effect];
    }

    const NumberedFold& fold_;
    Budget& budget_;
    std::deque<Entry> entries_;
    mpz_class out_of_ = 1;
};

} // namespace

Distribution<State> folded(const NumberedFold& fold, Budget& budget) {
    Folding folding(fold, budget);
    for (std::size_t part = 0; part < fold.parts; ++part) {
        folding.add(part);
    }
    return folding.position();
}

} // namespace farlook::chain
