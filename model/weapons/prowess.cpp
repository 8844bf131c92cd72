#include "model/weapons/prowess.h"

#include "model/mechanics/striking/monster_health.h"

#include <cmath>

namespace farlook::weapons {
namespace {

/// In floating point: the exact mean has thousands of digits, of which a ranking shows four.
double mean_attacks_to_kill(const Distribution<Blow>& attacks, const Fraction& harmful,
                            const Distribution<int>& hit_points) {
    std::vector<std::pair<std::size_t, double>> wounds;
    for (const auto& [attack, chance] : attacks) {
        if (!attack.slays && attack.damage > 0) {
            wounds.emplace_back(attack.damage, chance.approximately());
        }
    }
    std::vector<double> needed(static_cast<std::size_t>(hit_points.rbegin()->first) + 1);
    for (std::size_t left = 1; left < needed.size(); ++left) {
        double sum = 1;
        for (const auto& [damage, chance] : wounds) {
            sum += damage < left ? chance * needed[left - damage] : 0;
        }
        needed[left] = sum / harmful.approximately();
    }
    double mean = 0;
    for (const auto& [points, chance] : hit_points) {
        mean += chance.approximately() * needed[static_cast<std::size_t>(points)];
    }
    return mean;
}

} // namespace

Prowess prowess_of(const Melee& melee, Budget& budget) {
    const Distribution<int> hit_points = hit_points_of(melee.her(), melee.quarry().monster());
    Fraction mean_hit_points;
    for (const auto& [points, chance] : hit_points) {
        mean_hit_points += points * chance;
    }
    Dice dice(budget);
    const Distribution<Blow> attacks = dice.explore(
        [&] { return aims_true(dice, melee.her(), melee.quarry().species()) ? melee.whole_attack(dice) : Blow(); });
    Prowess prowess;
    Fraction harmful;
    for (const auto& [attack, chance] : attacks) {
        prowess.hit += attack.landed ? chance : Fraction();
        harmful += attack.slays || attack.damage > 0 ? chance : Fraction();
        prowess.damage += chance * (attack.slays ? mean_hit_points : Fraction(attack.damage));
    }
    if (harmful > 0) {
        prowess.hundredths_to_kill = std::lround(100 * mean_attacks_to_kill(attacks, harmful, hit_points));
    }
    return prowess;
}

} // namespace farlook::weapons
