#include "model/mechanics/striking/quarry.h"

#include "model/mechanics/fate.h"
#include "model/mechanics/striking/monster_health.h"
#include "model/mechanics/striking/monster_kinds.h"

namespace farlook {
namespace setting {
constexpr Setting<bool> aim_wakes{"blow/the-roll-to-hit-wakes"};
} // namespace setting

namespace {

struct RolledPoints {
    static constexpr int more = std::numeric_limits<int>::max();
    int points;

    Phrase describe() const { return points == more ? tr("more") : describe_value(points); }
    auto operator<=>(const RolledPoints&) const = default;
};

} // namespace

Target Target::stance() const {
    return {.level = level, .asleep = asleep, .paralysed = paralysed, .stunned = stunned, .fleeing = fleeing};
}

Target Target::summary() const {
    return {.damage = damage, .dead = dead, .level = level, .divided = divided};
}

Quarry::Quarry(const Character& her, const Monster& foe)
    : foe_(foe),
      hit_points_(hit_points_of(her, foe)),
      first_{.level = level_of(her, foe),
             .asleep = foe.is(MonsterStatus::Asleep),
             .paralysed = foe.is(MonsterStatus::Paralysed),
             .stunned = foe.is(MonsterStatus::Stunned),
             .fleeing = foe.is(MonsterStatus::Fleeing),
             .cancelled = foe.is(MonsterStatus::Cancelled)} {}

void Quarry::reveal(Dice& dice, Target& target, int limit) const {
    if (target.rolled || target.dead || limit <= target.above || limit < hit_points_.begin()->first) {
        return;
    }
    const auto given_what_is_known = [&] {
        Distribution<RolledPoints> left;
        Fraction all;
        for (auto entry = hit_points_.upper_bound(target.above); entry != hit_points_.end(); ++entry) {
            left[{entry->first <= limit ? entry->first : RolledPoints::more}] += entry->second;
            all += entry->second;
        }
        for (auto& entry : left) {
            entry.second /= all;
        }
        return left;
    };
    const int points =
        hit_points_.size() == 1
            ? hit_points_.begin()->first
            : dice.draw({tr("The monster's hit points"), "monster-health/hit-points"}, given_what_is_known).points;
    target.rolled = points != RolledPoints::more;
    target.above = target.rolled ? 0 : limit;
    if (target.rolled) {
        target.hit_points += points;
        target.maximum += points;
    }
}

void Quarry::wound(Dice& dice, Target& target, int damage) const {
    if (target.dead) {
        return;
    }
    reveal(dice, target, damage - target.hit_points);
    if (target.rolled && target.hit_points <= damage) {
        slay(dice, target);
        return;
    }
    target.damage += damage;
    target.hit_points -= damage;
}

void Quarry::slay(Dice& dice, Target& target) const {
    reveal(dice, target);
    target = {.damage = target.damage + target.hit_points,
              .dead = true,
              .level = target.level,
              .cancelled = target.cancelled,
              .divided = target.divided};
}

bool Quarry::divide(Dice& dice, Target& target) const {
    reveal(dice, target);
    if (target.hit_points <= 1) {
        return false;
    }
    target.hit_points -= target.hit_points / 2;
    target.divided = true;
    return true;
}

void suffer_death_blast(Dice& dice, const Character& her, const Species& species, Fate& fate) {
    for (const Attack& attack : species.attacks) {
        if (attack.kind == AttackKind::DeathExplosion) {
            const int damage = dice.total(attack.dice, attack.sides, {tr("It explodes"), "blow/death-blast"});
            hurt(dice, her, fate, halved_by(her, Property::HalfPhysicalDamage, damage));
        }
    }
}

bool wakes_when_aimed_at(const Game& game) {
    return game[setting::aim_wakes];
}

bool can_see(const Character& her, const Species& species) {
    return !her.is_blind() && (!starts_invisible(species) || her.has(Property::SeeInvisible));
}

bool is_inside(const Character& her, const Species& species) {
    return (her.is(Condition::Held) || her.is(Condition::Grabbed)) && species.has(AttackKind::Engulf);
}

bool aims_true(Dice& dice, const Character& her, const Species& species) {
    if (is_inside(her, species)) {
        dice.assume(tr("You are held, and so taken to be inside it, where you cannot miss."));
        return true;
    }
    return aims_true(dice, her);
}

bool aims_true(Dice& dice, const Character& her) {
    if (!her.is_stunned() && !her.is_confused()) {
        return true;
    }
    return !dice.chance(7, her.is_stunned() ? 8 : 8 * 5, {tr("You go the wrong way"), "blow/wrong-way"});
}

} // namespace farlook
