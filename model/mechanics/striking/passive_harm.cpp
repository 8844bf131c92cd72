#include "model/mechanics/striking/passive_harm.h"

namespace farlook {

int passive_dice(const Attack& attack, int level) {
    return attack.dice > 0 ? attack.dice : level + 1;
}

const PassiveHarm::Survivable& PassiveHarm::survivable(int count, int sides, int hit_points) const {
    const auto [entry, is_new] = known_->try_emplace({count, sides, hit_points});
    Survivable& result = entry->second;
    if (is_new) {
        result.damage = dice_total(count, sides);
        result.damage.erase(result.damage.lower_bound(hit_points), result.damage.end());
        for (const auto& total : result.damage) {
            result.chance += total.second;
        }
        for (auto& total : result.damage) {
            total.second /= result.chance;
        }
    }
    return result;
}

void PassiveHarm::suffer(Dice& dice, const Character& her, const Attack& attack, int level, Fate& fate,
                         int& survived) const {
    const int count = passive_dice(attack, level);
    const Fraction before =
        survived == 0 ? Fraction(1) : survivable(count * survived, attack.sides, fate.hit_points).chance;
    const Fraction lives = survivable(count * (survived + 1), attack.sides, fate.hit_points).chance / before;
    her.note_harm(count * (survived + 1) * attack.sides);
    if (dice.chance(lives,
                    {tr("You survive its passive damage, %1d%2").arg(count).arg(attack.sides), "passive/rule"})) {
        ++survived;
    } else {
        survived = 0;
        hurt(dice, her, fate, fate.hit_points);
    }
}

void PassiveHarm::settle(Dice& dice, const Character& her, const Attack& attack, int level, Fate& fate,
                         int survived) const {
    const int count = passive_dice(attack, level) * survived;
    const Why why{tr("Its passive damage, %1d%2").arg(count).arg(attack.sides), "passive/rule"};
    hurt(dice, her, fate, dice.draw(why, [&] { return survivable(count, attack.sides, fate.hit_points).damage; }));
}

} // namespace farlook
