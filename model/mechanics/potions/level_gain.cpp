#include "model/mechanics/potions/level_gain.h"

#include <algorithm>

#include "model/mechanics/harm/level_drain.h"
#include "model/mechanics/striking/monster_health.h"
#include "model/text/errors.h"

namespace farlook::setting {
constexpr Setting<bool> level_gives_some_energy{"level-gain/always-gives-energy"};
constexpr Setting<bool> last_level_gives_little{"level-gain/highest-level-gives-little"};
constexpr Setting<bool> level_raises_form_maximum{"level-gain/raises-the-maximum-of-a-form"};
} // namespace farlook::setting

namespace farlook {
namespace {

int energy_for_role(const Character& her, int points) {
    if (her.role_is("priest") || her.role_is("wizard")) {
        return 2 * points;
    }
    if (her.role_is("healer") || her.role_is("knight")) {
        return 3 * points / 2;
    }
    return her.role_is("barbarian") || her.role_is("valkyrie") ? 3 * points / 4 : points;
}

int roll_energy_of_level(Dice& dice, const Character& her, const Health& health, int level, const Why& why) {
    const Role& role = her.role();
    const Race& race = her.race();
    if (!role.energy || !race.energy || !role.cutoff_level) {
        throw Unsupported(tr("Farlook does not know how much energy a level is worth in %1").arg(her.game().name()));
    }
    const bool early = level < *role.cutoff_level;
    const Advancement::Gain& by_role = early ? role.energy->early : role.energy->late;
    const Advancement::Gain& by_race = early ? race.energy->early : race.energy->late;
    const int sides = attribute_now(her, health, Attribute::Wisdom) / 2 + by_role.random + by_race.random;
    const int points = energy_for_role(her, by_role.fixed + by_race.fixed + dice.uniform(0, sides - 1, why));
    return std::max(points, her.game()[setting::level_gives_some_energy] ? 1 : 0);
}

bool gains_little(const Character& her) {
    return her.game()[setting::last_level_gives_little] && her.level() == highest_experience_level;
}

template <class Roll>
int total_over_levels(Dice& dice, const Character& her, int levels, const Why& why, const Roll& roll) {
    const int last = her.level() + levels - 1;
    return dice.merge(why, [&] {
        const int before = levels > 1 ? total_over_levels(dice, her, levels - 1, why, roll) : 0;
        return before + roll(last);
    });
}

} // namespace

void gain_level_hit_points(Dice& dice, const Character& her, Health& health, int levels) {
    const Why why{tr("Hit points gained"), "level-gain/hit-points"};
    const int points = total_over_levels(dice, her, levels, why, [&](int level) {
        if (her.form() != nullptr) {
            return roll_hit_points_of_level(dice, her.game(), *her.form(), 0);
        }
        const int worth = roll_worth_of_level(dice, her, health, level, why);
        return gains_little(her) ? std::min(worth, std::max(5 - maximum_hit_points(her, health) / 300, 1)) : worth;
    });
    const bool raises_maximum = her.form() == nullptr || her.game()[setting::level_raises_form_maximum];
    health.fate.hit_points += points;
    set_maximum_hit_points(her, health, maximum_hit_points(her, health) + (raises_maximum ? points : 0));
}

int gain_level_energy(Dice& dice, const Character& her, const Health& health, int levels) {
    const Why why{tr("Energy gained"), "level-gain/energy"};
    return total_over_levels(dice, her, levels, why, [&](int level) {
        const int points = roll_energy_of_level(dice, her, health, level, why);
        return gains_little(her) ? std::min(points, std::max(4 - her.maximum_energy() / 200, 1)) : points;
    });
}

} // namespace farlook
