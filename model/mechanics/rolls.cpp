#include "model/mechanics/rolls.h"

#include <algorithm>
#include <cstdlib>
#include <mutex>

namespace farlook::setting {
constexpr Setting<bool> luck_pull_is_symmetric{"rolls/luck-pull-is-symmetric"};
} // namespace farlook::setting

namespace farlook {
namespace {

struct LuckPull {
    int distance;
    int fails_one_in;
};

LuckPull luck_pull(const Game& game, int sides, int luck) {
    const bool small_die = sides <= 15;
    if (game[setting::luck_pull_is_symmetric]) {
        const int size = small_die ? (std::abs(luck) + 1) / 3 : std::abs(luck);
        return {luck < 0 ? -size : size, 37 + size};
    }
    return {small_die && luck >= -5 ? luck / 3 : luck, 50 - luck};
}

void note_luck_pull(Dice& dice, const Game& game, int sides, int luck) {
    if (luck != 0) {
        const Phrase label = tr("Luck %1 nearly always shifts this roll by %2");
        dice.note({label.arg(luck).arg(-luck_pull(game, sides, luck).distance), "rolls/luck"});
    }
}

int escalation_cap(int experience_level) {
    return std::max(5, experience_level / 3);
}

Distribution<int> compute_long_tailed(long typical, int experience_level) {
    constexpr long unit = 1000;
    Distribution<int> results;
    for (const auto& [multiplier, chance] : escalating(4, experience_level)) {
        std::map<int, long> ways;
        for (long base = unit; base < 2 * unit; ++base) {
            ++ways[static_cast<int>(typical * base * multiplier / unit)];
            ++ways[static_cast<int>(typical * unit / (base * multiplier))];
        }
        for (const auto& [result, count] : ways) {
            results[result] += chance * fraction(count, 2 * unit);
        }
    }
    return results;
}

} // namespace

Distribution<int> luck_biased(const Game& game, int sides, int luck) {
    const LuckPull pull = luck_pull(game, sides, luck);
    std::map<int, long> ways;
    for (int face = 0; face < sides; ++face) {
        ways[face] += 1;
        ways[std::clamp(face - pull.distance, 0, sides - 1)] += pull.fails_one_in - 1;
    }
    Distribution<int> results;
    for (const auto& [face, count] : ways) {
        results.emplace(face, fraction(count, long{sides} * pull.fails_one_in));
    }
    return results;
}

bool luck_roll_below(Dice& dice, const Game& game, int sides, int luck, int limit, const Why& why) {
    note_luck_pull(dice, game, sides, luck);
    const LuckPull pull = luck_pull(game, sides, luck);
    long ways = 0;
    for (int face = 0; face < sides; ++face) {
        ways += face < limit ? 1 : 0;
        ways += std::clamp(face - pull.distance, 0, sides - 1) < limit ? pull.fails_one_in - 1 : 0;
    }
    return dice.chance(ways, long{sides} * pull.fails_one_in, why);
}

Distribution<int> escalating(int odds, int experience_level) {
    const int cap = escalation_cap(experience_level);
    Distribution<int> results;
    Fraction reached = 1;
    for (int result = 1; result < cap; ++result) {
        results[result] = reached * fraction(odds - 1, odds);
        reached /= odds;
    }
    results[cap] = reached;
    return results;
}

const Distribution<int>& long_tailed(int typical, int experience_level) {
    static std::mutex guard;
    static std::map<std::pair<int, int>, Distribution<int>> known;
    const std::scoped_lock lock(guard);
    Distribution<int>& results = known[{typical, escalation_cap(experience_level)}];
    if (results.empty()) {
        results = compute_long_tailed(typical, experience_level);
    }
    return results;
}

} // namespace farlook
