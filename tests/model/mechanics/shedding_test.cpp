#include "model/mechanics/water/shedding.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"

#include <random>

namespace farlook {
namespace {

/// Follows every pick, one at a time.
void shed_by_every_pick(const std::vector<Burden>& pack, long excess, int dropped, const Fraction& chance,
                        Distribution<int>& counts) {
    if (excess <= 0) {
        counts[dropped] += chance;
        return;
    }
    const long size = static_cast<long>(pack.size());
    std::map<long, long> picks;
    for (long pick = 0; pick < size; ++pick) {
        long taken = -1;
        for (long slot = 0; slot < size && (slot <= pick || taken < 0); ++slot) {
            taken = pack[static_cast<std::size_t>(slot)].droppable ? slot : taken;
        }
        ++picks[taken];
    }
    for (const auto& [taken, ways] : picks) {
        std::vector<Burden> left = pack;
        left.erase(left.begin() + taken);
        shed_by_every_pick(left, excess - pack[static_cast<std::size_t>(taken)].weight, dropped + 1,
                           chance * fraction(ways, size), counts);
    }
}

TEST_CASE("the count of dropped slots agrees with following every pick") {
    std::mt19937 random(7);
    for (int round = 0; round < 150; ++round) {
        std::vector<Burden> pack;
        long droppable = 0;
        for (int slot = 0; slot < 6; ++slot) {
            while (random() % 3 == 0) {
                pack.push_back({50, false});
            }
            pack.push_back({static_cast<long>(random() % 20), true});
            droppable += pack.back().weight;
        }
        if (random() % 2 == 0) {
            pack.push_back({50, false});
        }
        const long excess = 1 + static_cast<long>(random() % static_cast<unsigned long>(droppable));
        Distribution<int> expected;
        shed_by_every_pick(pack, excess, 0, 1, expected);
        Budget budget;
        CAPTURE(round);
        REQUIRE(slots_shed(pack, excess, budget) == expected);
    }
}

TEST_CASE("a full pack of different weights is counted exactly within the budget") {
    std::vector<Burden> pack(9, {40, false});
    pack[2].droppable = true;
    pack[5].droppable = true;
    for (long slot = 0; slot < 43; ++slot) {
        pack.push_back({1 + slot * 2, true});
    }
    Budget budget(Budget::usual / 10);
    const Distribution<int> counts = slots_shed(pack, 700, budget);
    Fraction total;
    for (const auto& [count, chance] : counts) {
        total += chance;
    }
    CHECK(total == 1);
    // The nine heaviest weigh 693. The 26 lightest weigh 656, and the 27 lightest 705.
    CHECK(counts.begin()->first == 10);
    CHECK(counts.rbegin()->first == 27);
}

TEST_CASE("a pack larger than the games allow is refused") {
    Budget budget;
    CHECK_THROWS_AS(slots_shed(std::vector<Burden>(70, {1, true}), 5, budget), OverBudget);
}

} // namespace
} // namespace farlook
