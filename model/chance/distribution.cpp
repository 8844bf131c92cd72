#include "model/chance/distribution.h"

#include <vector>

namespace farlook {

Distribution<int> dice_total(int count, int sides) {
    if (count <= 0 || sides <= 0) {
        return {{0, 1}};
    }
    const auto faces = static_cast<std::size_t>(sides);
    std::vector<mpz_class> ways{1};
    mpz_class all_ways = 1;
    for (int die = 0; die < count; ++die) {
        // Each new total is a sliding window over the old ones.
        std::vector<mpz_class> next(ways.size() + faces - 1);
        mpz_class window = 0;
        for (std::size_t total = 0; total < next.size(); ++total) {
            if (total < ways.size()) {
                window += ways[total];
            }
            if (total >= faces) {
                window -= ways[total - faces];
            }
            next[total] = window;
        }
        ways = std::move(next);
        all_ways *= sides;
    }
    Distribution<int> totals;
    int total = count;
    for (const mpz_class& way : ways) {
        totals.emplace_hint(totals.end(), total++, Fraction(way) / all_ways);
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
