#include "model/mechanics/striking/monster_health.h"

#include "model/mechanics/difficulty.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/whereabouts.h"
#include "model/text/errors.h"

#include <algorithm>

namespace farlook {
namespace setting {

constexpr Setting<bool> lowest_roll_is_raised{"monster-health/lowest-roll-is-raised"};
constexpr Setting<bool> level_follows_kind{"monster-health/a-level-is-worth-what-its-kind-rolls"};
/// Each is "POINTS SPECIES".
constexpr Setting<Words> golem_hit_points{"monster-health/golems"};
} // namespace setting

namespace {

/// Above this, the level in the table is a code for fixed hit points.
constexpr int highest_monster_level = 49;

int fixed_hit_points(const Species& species) {
    return 2 * (species.level - 6);
}

int hit_points_of_golem(const Game& game, const Species& golem) {
    for (const std::string& entry : game[setting::golem_hit_points]) {
        if (entry.substr(entry.find(' ') + 1) == golem.name) {
            return std::stoi(entry);
        }
    }
    throw Unsupported(tr("Farlook does not know the hit points of the %1").arg(golem.name));
}

} // namespace

int new_monster_level(const Species& species, int difficulty, int experience_level) {
    const int base = species.level;
    if (base > highest_monster_level) {
        return fixed_hit_points(species) / 4;
    }
    if (species.name == "Wizard of Yendor") {
        return base;
    }
    const int level =
        base + (difficulty < base ? -1 : (difficulty - base) / 5) + std::max(experience_level - base, 0) / 4;
    return std::clamp(level, 0, std::min(3 * base / 2, highest_monster_level));
}

int level_of(const Character& her, const Monster& foe) {
    return foe.level ? *foe.level : new_monster_level(*foe.species, difficulty_around(her).most, her.level());
}

bool is_on_its_own_plane(const Character& her, const Species& species) {
    if (!is_on_the_planes(her) || !species.name.ends_with(" elemental")) {
        return false;
    }
    if (her.plane().empty()) {
        throw Unsupported(tr("an elemental is stronger on its own Plane, and Farlook does not know which you are on; "
                             "give your hero's plane"));
    }
    return species.name.starts_with(her.plane());
}

Distribution<int> new_hit_points(const Character& her, const Species& species, int level) {
    const Game& game = her.game();
    if (is_golem(species)) {
        return {{hit_points_of_golem(game, species), Fraction(1)}};
    }
    if (species.level > highest_monster_level) {
        return {{fixed_hit_points(species), Fraction(1)}};
    }
    if (is_adult_dragon(species) && level > 0) {
        return is_on_the_planes(her) ? Distribution<int>{{8 * level, Fraction(1)}}
                                     : convolve({{4 * level, Fraction(1)}}, dice_total(level, 4));
    }
    Distribution<int> rolled = is_rider(species) ? dice_total(10, 8)
                               : level == 0      ? dice_total(1, 4)
                                                 : dice_total(level, 8);
    if (is_on_its_own_plane(her, species)) {
        Distribution<int> tripled;
        for (auto& [points, chance] : rolled) {
            tripled.emplace(3 * points, std::move(chance));
        }
        return tripled;
    }
    if (game[setting::lowest_roll_is_raised]) {
        std::next(rolled.begin())->second += rolled.begin()->second;
        rolled.erase(rolled.begin());
    }
    return rolled;
}

Distribution<int> hit_points_of(const Character& her, const Monster& foe) {
    if (foe.hit_points) {
        return {{*foe.hit_points, Fraction(1)}};
    }
    return new_hit_points(her, *foe.species, level_of(her, foe));
}

int roll_hit_points(Dice& dice, const Character& her, const Monster& foe) {
    if (foe.hit_points) {
        return *foe.hit_points;
    }
    return dice.draw({tr("The monster's hit points"), "monster-health/hit-points"},
                     [&] { return hit_points_of(her, foe); });
}

int roll_hit_points_of_level(Dice& dice, const Game& game, const Species& species, int level) {
    const Why why{tr("Hit points that go with the level"), "monster-health/drained"};
    if (!game[setting::level_follows_kind]) {
        return dice.uniform(1, 8, why);
    }
    if (is_golem(species)) {
        return hit_points_of_golem(game, species) / species.level;
    }
    if (species.level > highest_monster_level) {
        return dice.uniform(5, 8, why);
    }
    return is_adult_dragon(species) ? dice.uniform(4, 8, why) : dice.uniform(1, level == 0 ? 4 : 8, why);
}

} // namespace farlook
