#pragma once

#include "model/chance/weight.h"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>
#include <vector>

namespace farlook {

/// A stock of points, such as hit points, that two kinds of step take from. It is out at 0. No step gives any back, so
/// where it stands depends on how many of each there have been, and not on their order.
struct Stock {
    Distribution<int> start;
    /// What a plain step takes. Empty if there is no such step.
    Distribution<int> plain;
    /// For each phase, from 0: what the other kind of step takes, and the phase that follows.
    std::vector<Distribution<std::pair<int, std::size_t>>> phased;
};

/// For each count of a stock's two kinds of step, the chances of `N` things that can be read off it if it is not out.
/// The plain steps are followed forwards from the start and the others backwards from the reading, so each pair of
/// counts costs only one pass over the points. `Weight` is a Ceiling or a Fraction.
template <class Weight, std::size_t N>
class Attrition {
public:
    using Readings = std::array<Weight, N>;
    struct Limits {
        std::size_t plain;
        std::size_t phased;
        std::size_t together;
    };

    Attrition(const Stock& stock, const Limits& most,
              const std::function<Readings(int points, std::size_t phase)>& read, Budget& budget)
        : size_(static_cast<std::size_t>(stock.start.rbegin()->first) + 1), budget_(budget) {
        const std::vector<std::vector<Weight>> left = after_plain_steps(stock, most.plain);
        std::vector<std::vector<Readings>> outlook(stock.phased.size(), std::vector<Readings>(size_));
        for (std::size_t phase = 0; phase < outlook.size(); ++phase) {
            for (std::size_t points = 1; points < size_; ++points) {
                outlook[phase][points] = read(static_cast<int>(points), phase);
            }
        }
        for (std::size_t phased = 0; phased <= most.phased; ++phased) {
            if (phased > 0) {
                outlook = before_phased_step(stock, outlook);
            }
            std::vector<Readings> row = joined(left, outlook.front(), most.together - phased);
            if (row.empty()) {
                break;
            }
            rows_.push_back(std::move(row));
        }
    }

    /// By the count of phased steps and then of plain ones. They end where the stock is surely out.
    const std::vector<std::vector<Readings>>& rows() const { return rows_; }

private:
    static bool is_blank(const Readings& readings) {
        return std::ranges::all_of(readings, [](const Weight& weight) { return is_zero(weight); });
    }

    static void add_share(Readings& sums, const Readings& readings, const Weight& share) {
        for (std::size_t index = 0; index < N; ++index) {
            add_product(sums[index], readings[index], share);
        }
    }

    /// The chance of each number of points, which ends with the most that there can be.
    std::vector<std::vector<Weight>> after_plain_steps(const Stock& stock, std::size_t most) {
        std::vector<std::vector<Weight>> left{std::vector<Weight>(size_)};
        for (const auto& [points, chance] : stock.start) {
            left[0][static_cast<std::size_t>(points)] = Weight(chance);
        }
        while (left.size() <= most && !stock.plain.empty()) {
            const std::vector<Weight>& now = left.back();
            const auto least = static_cast<std::size_t>(stock.plain.begin()->first);
            if (now.size() <= least + 1) {
                break;
            }
            std::vector<Weight> next(now.size() - least);
            for (const auto& [loss, chance] : stock.plain) {
                const Weight share(chance);
                const auto taken = static_cast<std::size_t>(loss);
                for (std::size_t points = taken + 1; points < now.size(); ++points) {
                    add_product(next[points - taken], now[points], share);
                }
                budget_.spend(cost_of_products(static_cast<long>(now.size()), now.back(), share));
            }
            left.push_back(std::move(next));
        }
        return left;
    }

    std::vector<std::vector<Readings>> before_phased_step(const Stock& stock,
                                                          const std::vector<std::vector<Readings>>& after) {
        std::vector<std::vector<Readings>> before(after.size(), std::vector<Readings>(size_));
        for (std::size_t phase = 0; phase < after.size(); ++phase) {
            for (const auto& [step, chance] : stock.phased[phase]) {
                const Weight share(chance);
                const auto taken = static_cast<std::size_t>(step.first);
                for (std::size_t points = taken + 1; points < size_; ++points) {
                    add_share(before[phase][points], after[step.second][points - taken], share);
                }
                budget_.spend(cost_of_products(static_cast<long>(N * size_), before[phase].back().front(), share));
            }
        }
        return before;
    }

    std::vector<Readings> joined(const std::vector<std::vector<Weight>>& left, const std::vector<Readings>& outlook,
                                 std::size_t most_plain) {
        const auto fewest = static_cast<std::size_t>(std::ranges::find_if_not(outlook, is_blank) - outlook.begin());
        std::vector<Readings> row;
        while (row.size() < left.size() && row.size() <= most_plain && fewest < left[row.size()].size()) {
            const std::vector<Weight>& chances = left[row.size()];
            Readings sums{};
            std::size_t products = 0;
            for (std::size_t points = fewest; points < chances.size(); ++points) {
                if (!is_zero(chances[points])) {
                    add_share(sums, outlook[points], chances[points]);
                    products += N;
                }
            }
            budget_.spend(
                cost_of_products(static_cast<long>(products + chances.size() - fewest), sums.front(), chances.back()));
            row.push_back(std::move(sums));
        }
        return row;
    }

    std::size_t size_;
    Budget& budget_;
    std::vector<std::vector<Readings>> rows_;
};

} // namespace farlook
