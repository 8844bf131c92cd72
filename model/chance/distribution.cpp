#include "model/chance/distribution.h"

#include "model/text/big_fraction.h"

#include <vector>

namespace farlook {

Distribution<int> dice_total(int count, int sides) {
    if (count <= 0 || sides <= 0) {
        return {{0, 1}};
    }
    const auto faces = static_cast<std::size_t>(sides);
    std::vector<mpz_class> ways(static_cast<std::size_t>(count) * (faces - 1) + 1);
    ways.front() = 1;
    mpz_class all_ways = 1;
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
    for (const mpz_class& way : ways) {
        totals.emplace_hint(totals.end(), total++, big_fraction(way, all_ways));
    }
    return totals;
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
