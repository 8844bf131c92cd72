#include "model/chance/distribution.h"

#include "model/text/big_fraction.h"

#include <cmath>
#include <limits>
#include <type_traits>
#include <vector>

namespace farlook {
namespace {

template <class Whole>
Distribution<int> counted_totals(int count, int sides, Fraction (*chance)(Whole, Whole)) {
    using Ways = std::remove_cvref_t<Whole>;
    const auto faces = static_cast<std::size_t>(sides);
    std::vector<Ways> ways(static_cast<std::size_t>(count) * (faces - 1) + 1);
    ways.front() = 1;
    Ways all_ways = 1;
    for (std::size_t reached = faces; reached <= ways.size() && faces > 1; reached += faces - 1) {
        // Each new total is a window over the old ones: the difference of two running sums.
        for (std::size_t total = 1; total < reached; ++total) {
            ways[total] += ways[total - 1];
        }
        for (std::size_t total = reached - 1; total >= faces; --total) {
            ways[total] -= ways[total - faces];
        }
        all_ways *= sides;
    }
    Distribution<int> totals;
    int total = count;
    for (const Ways& way : ways) {
        totals.emplace_hint(totals.end(), total++, chance(way, all_ways));
    }
    return totals;
}

} // namespace

Distribution<int> dice_total(int count, int sides) {
    if (count <= 0 || sides <= 0) {
        return {{0, 1}};
    }
    const bool fits_a_word = count * std::log2(sides) < std::numeric_limits<long>::digits - 1;
    return fits_a_word ? counted_totals(count, sides, fraction) : counted_totals(count, sides, big_fraction);
}

Distribution<int> convolve(const Distribution<int>& left, const Distribution<int>& right) {
    Distribution<int> sums;
    for (const auto& [one, one_chance] : left) {
        for (const auto& [other, other_chance] : right) {
            sums[one + other] += one_chance * other_chance;
        }
    }
    return sums;
}

} // namespace farlook
