#include "model/mechanics/harm/level_drain.h"

#include "model/mechanics/striking/monster_health.h"
#include "model/text/errors.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> drain_takes_what_was_gained{"level-drain/takes-what-the-level-gave"};
constexpr Setting<bool> lycanthropes_resist_drain{"level-drain/lycanthropes-resist"};
constexpr Setting<bool> drain_spares_ten{"level-drain/maximum-stays-at-ten"};
} // namespace farlook::setting

namespace farlook {
namespace {

int constitution_share(int constitution) {
    if (constitution <= 6) {
        return constitution <= 3 ? -2 : -1;
    }
    return constitution <= 14 ? 0 : std::clamp(constitution - 15, 1, 4);
}

/// Her role's and her race's. Level 0 stands for the start of the game.
std::array<Advancement::Gain, 2> gains_from_level(const Character& her, int level) {
    const Role& role = her.role();
    const Race& race = her.race();
    if (!role.hit_points || !race.hit_points || !role.cutoff_level) {
        throw Unsupported(
            tr("Farlook does not know how many hit points a level is worth in %1").arg(her.game().name()));
    }
    const auto stage = level == 0                   ? &Advancement::start
                       : level < *role.cutoff_level ? &Advancement::early
                                                    : &Advancement::late;
    return {(*role.hit_points).*stage, (*race.hit_points).*stage};
}

} // namespace

int least_hit_points_at(const Character& her, int level, int constitution) {
    int total = 0;
    for (int from = 0; from < level; ++from) {
        int points = from == 0 ? 0 : constitution_share(constitution);
        for (const Advancement::Gain& gain : gains_from_level(her, from)) {
            points += gain.fixed + (gain.random > 0 ? 1 : 0);
        }
        total += std::max(points, 1);
    }
    return total;
}

int roll_worth_of_level(Dice& dice, const Character& her, const Health& health, int level, const Why& why) {
    const std::array gains = gains_from_level(her, std::max(level, 1));
    return dice.merge(why, [&] {
        int points = constitution_share(attribute_now(her, health, Attribute::Constitution));
        for (const Advancement::Gain& gain : gains) {
            points += gain.fixed + (gain.random > 0 ? dice.uniform(1, gain.random, why) : 0);
        }
        return std::max(points, 1);
    });
}

bool resists_level_drain(const Character& her) {
    return her.has(Property::DrainResistance) ||
           (her.game()[setting::lycanthropes_resist_drain] && her.is(Condition::Lycanthropy));
}

bool drain_level(Dice& dice, const Character& her, Health& health, LastLevel last) {
    if (health.fate.over() || resists_level_drain(her)) {
        return false;
    }
    const bool at_first_level = her.level() - health.levels_lost <= 1;
    if (at_first_level && last == LastLevel::Fatal) {
        dice.note({tr("Losing a level at level 1 is death"), "level-drain/rule"});
        die(dice, her, health.fate);
        return true;
    }
    health.levels_lost += at_first_level ? 0 : 1;
    const bool remembered = her.game()[setting::drain_takes_what_was_gained];
    const int maximum = maximum_hit_points(her, health);
    if (her.form() != nullptr) {
        const int points = remembered ? roll_hit_points_of_level(dice, her.game(), *her.form(), 0) : 0;
        hurt(dice, her, health.fate, points);
        set_maximum_hit_points(her, health, std::max(maximum - points, 1));
        return true;
    }
    constexpr int supposed_gain = 8;
    int points = 0;
    if (!remembered) {
        points = roll_worth_of_level(dice, her, health, her.level() - health.levels_lost,
                                     {tr("Hit points that go with the level"), "level-drain/rule"});
    } else if (!at_first_level) {
        dice.assume(tr("A lost level takes the hit points that it once gave, here %1, but never your last one.")
                        .arg(supposed_gain));
        points = supposed_gain;
    }
    const int floor = her.game()[setting::drain_spares_ten] ? std::max(her.level() - health.levels_lost, 10) : 1;
    health.fate.hit_points = std::max(health.fate.hit_points - points, 1);
    set_maximum_hit_points(her, health, std::max(maximum - points, std::min(floor, maximum)));
    return true;
}

} // namespace farlook
