#include "model/mechanics/water/shedding.h"

#include "model/text/big_fraction.h"
#include "model/text/errors.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <tuple>

// Following every set of dropped slots would take 2^52 states. But only a few slots, the "favoured" ones on which the
// fixed slots' picks fall, are likelier to go than the rest, and the rest are interchangeable but for weight. So a
// state names only the dropped slots that picks have passed over, and counts how many of the rest are gone. Weight
// comes in at the end: the chance of needing more than k drops is the chance that the first k weigh too little.

namespace farlook {
namespace {

/// Bit n stands for the nth slot that can be dropped.
using SlotSet = std::uint64_t;

SlotSet only_slot(int slot) {
    return SlotSet{1} << slot;
}

/// Counts the subsets of a changing set of slots by size and by weight.
class LightSubsets {
public:
    LightSubsets(const std::vector<long>& weights, int largest, long limit)
        : weights_(weights),
          rows_(static_cast<std::size_t>(largest) + 1, std::vector<std::uint64_t>(static_cast<std::size_t>(limit))) {
        std::fill(rows_.front().begin(), rows_.front().end(), 1);
    }

    void change_to(SlotSet slots, Budget& budget) {
        for (SlotSet changed = slots ^ slots_; changed != 0; changed &= changed - 1) {
            const int slot = std::countr_zero(changed);
            budget.spend(static_cast<long>(rows_.size() * rows_.front().size() / 32));
            toggle(static_cast<std::size_t>(weights_[static_cast<std::size_t>(slot)]), (slots & only_slot(slot)) != 0);
        }
        slots_ = slots;
    }

    unsigned long lighter_than(long weight, int size) const {
        return rows_[static_cast<std::size_t>(size)][static_cast<std::size_t>(weight - 1)];
    }

private:
    void toggle(std::size_t weight, bool adding) {
        const std::size_t width = rows_.front().size();
        for (std::size_t step = 1; weight < width && step < rows_.size(); ++step) {
            const std::size_t size = adding ? rows_.size() - step : step;
            const std::uint64_t* smaller = rows_[size - 1].data();
            std::uint64_t* row = rows_[size].data();
            if (adding) {
                std::transform(row + weight, row + width, smaller, row + weight, std::plus());
            } else {
                std::transform(row + weight, row + width, smaller, row + weight, std::minus());
            }
        }
    }

    const std::vector<long>& weights_;
    std::vector<std::vector<std::uint64_t>> rows_;
    SlotSet slots_ = 0;
};

class Shedding {
public:
    Shedding(const std::vector<Burden>& pack, long excess, Budget& budget)
        : slot_count_(static_cast<long>(pack.size())), excess_(excess), budget_(budget) {
        for (const Burden& burden : pack) {
            if (burden.droppable) {
                weights_.push_back(burden.weight);
            } else {
                ++fixed_after_[static_cast<int>(weights_.size())];
            }
        }
        if (weights_.size() > 62) {
            throw OverBudget(tr("a pack has at most 52 slots and gold; reduce carrying"), "carrying");
        }
        all_ = only_slot(static_cast<int>(weights_.size())) - 1;
        std::vector<long> ascending = weights_;
        std::sort(ascending.begin(), ascending.end());
        for (const long weight : ascending) {
            lightest_.push_back(lightest_.back() + weight);
        }
    }

    Distribution<int> solve() {
        std::vector<Ways> rounds{{{{0, 0}, 1}}};
        while (!rounds.back().empty()) {
            rounds.push_back(drop_one(rounds.back()));
        }
        const std::vector<mpz_class> unfinished = unfinished_ways(rounds);
        Distribution<int> counts;
        mpz_class sequences = 1;
        for (std::size_t drops = 1; drops < rounds.size(); ++drops) {
            const long picks = slot_count_ - static_cast<long>(drops) + 1;
            sequences *= picks;
            const mpz_class finishing = unfinished[drops - 1] * picks - unfinished[drops];
            if (finishing != 0) {
                counts[static_cast<int>(drops)] = big_fraction(finishing, sequences);
            }
        }
        return counts;
    }

private:
    /// By the named dropped slots and the number of others: the sequences of picks that lead to each one such set.
    using Ways = std::map<std::pair<SlotSet, int>, mpz_class>;

    /// Where a pick lands that fell after the first `position` droppable slots; -1 if none is left.
    int landing(SlotSet gone, int position) const {
        const SlotSet left = all_ & ~gone;
        const SlotSet before = left & (only_slot(position) - 1);
        if (before != 0) {
            return 63 - std::countl_zero(before);
        }
        return left == 0 ? -1 : std::countr_zero(left);
    }

    SlotSet favoured(SlotSet gone) const {
        SlotSet slots = 0;
        for (const auto& [position, count] : fixed_after_) {
            slots |= gone == all_ ? 0 : only_slot(landing(gone, position));
        }
        return slots;
    }

    SlotSet ordinary(SlotSet gone) const { return all_ & ~gone & ~favoured(gone); }

    long weight_of(SlotSet slots) const {
        long weight = 0;
        for (; slots != 0; slots &= slots - 1) {
            weight += weights_[static_cast<std::size_t>(std::countr_zero(slots))];
        }
        return weight;
    }

    void keep_if_unfinished(Ways& ways, SlotSet gone, int others, const mpz_class& count) const {
        if (others <= std::popcount(ordinary(gone)) &&
            weight_of(gone) + lightest_[static_cast<std::size_t>(others)] < excess_) {
            ways[{gone, others}] += count;
        }
    }

    Ways drop_one(const Ways& current) const {
        Ways next;
        // A favoured slot has gone, and it is not yet settled whether its heir, last in the key, is still there.
        std::map<std::tuple<SlotSet, int, int>, mpz_class> unsettled;
        for (const auto& [state, count] : current) {
            const auto [gone, others] = state;
            budget_.spend(60 * static_cast<long>(1 + fixed_after_.size()));
            keep_if_unfinished(next, gone, others + 1, count * (others + 1));
            std::map<int, long> extra_picks;
            for (const auto& [position, fixed] : fixed_after_) {
                extra_picks[landing(gone, position)] += fixed;
            }
            for (const auto& [slot, extra] : extra_picks) {
                const SlotSet after = gone | only_slot(slot);
                const int heir = landing(after, slot);
                if (heir < 0 || (favoured(gone) & only_slot(heir)) != 0) {
                    keep_if_unfinished(next, after, others, count * (extra + 1));
                } else {
                    unsettled[{after, others, heir}] += count * (extra + 1);
                }
            }
        }
        // Whatever this loop adds has a greater key, and so is reached later.
        for (const auto& [state, count] : unsettled) {
            const auto [gone, others, heir] = state;
            budget_.spend(40);
            keep_if_unfinished(next, gone, others, count);
            const SlotSet after = gone | only_slot(heir);
            if (others == 0 || weight_of(after) >= excess_) {
                continue;
            }
            const int next_heir = landing(after, heir);
            if (next_heir < 0 || (favoured(gone) & only_slot(next_heir)) != 0) {
                keep_if_unfinished(next, after, others - 1, count);
            } else {
                unsettled[{after, others - 1, next_heir}] += count;
            }
        }
        return next;
    }

    /// For each number of drops, the sequences of picks that leave the hero still too heavy.
    std::vector<mpz_class> unfinished_ways(const std::vector<Ways>& rounds) const {
        std::map<SlotSet, std::vector<const Ways::value_type*>> by_ordinary;
        for (const Ways& round : rounds) {
            for (const auto& entry : round) {
                by_ordinary[ordinary(entry.first.first)].push_back(&entry);
            }
        }
        // Paid before the table is made, which an absurd load would make huge.
        budget_.spend(excess_ * static_cast<long>(rounds.size()) * 8);
        LightSubsets subsets(weights_, static_cast<int>(rounds.size()) - 1, excess_);
        std::vector<mpz_class> unfinished(rounds.size());
        for (const auto& [slots, entries] : by_ordinary) {
            subsets.change_to(slots, budget_);
            for (const auto* entry : entries) {
                const auto [gone, others] = entry->first;
                const int drops = std::popcount(gone) + others;
                unfinished[static_cast<std::size_t>(drops)] +=
                    entry->second * subsets.lighter_than(excess_ - weight_of(gone), others);
            }
        }
        return unfinished;
    }

    long slot_count_;
    long excess_;
    Budget& budget_;
    std::vector<long> weights_;
    /// The least that so many slots can weigh.
    std::vector<long> lightest_{0};
    /// How many fixed slots follow the first so many droppable ones.
    std::map<int, long> fixed_after_;
    SlotSet all_ = 0;
};

} // namespace

Distribution<int> slots_shed(const std::vector<Burden>& pack, long excess, Budget& budget) {
    return excess <= 0 ? Distribution<int>{{0, 1}} : Shedding(pack, excess, budget).solve();
}

} // namespace farlook
