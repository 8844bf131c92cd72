#include "model/mechanics/fate.h"

#include "model/mechanics/harm/reverting.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> halves_accidents{"fate/half-physical-damage-covers-accidents"};
constexpr Setting<bool> saving_heeds_constitution{"fate/life-saving-is-limited-by-constitution"};
constexpr Setting<int> saved_least{"fate/life-saving-raises-maximum-to"};
constexpr Setting<int> saved_least_a_level{"fate/life-saving-raises-maximum-a-level-to"};
} // namespace farlook::setting

namespace farlook {

Phrase Fate::describe() const {
    switch (end) {
    case End::Died:
        return tr("you die");
    case End::LifeSaved:
        return tr("your amulet saves your life");
    case End::Reverted:
        return tr("you return to your own form");
    default:
        return tr("hit points: %1").arg(hit_points);
    }
}

int damage_taken(const Character& her, const Fate& fate) {
    return std::max(her.hit_points() - fate.hit_points, 0);
}

void die(Dice& dice, const Character& her, Fate& fate) {
    if (fate.is_dead()) {
        return;
    }
    fate.hit_points = 0;
    fate.own_damage = 0;
    fate.end = her.has(Property::LifeSaving) ? Fate::End::LifeSaved : Fate::End::Died;
    if (fate.end == Fate::End::LifeSaved) {
        dice.note({tr("The amulet of life saving undoes the death, and is used up"), "fate/life-saving"});
        dice.say("But wait...  Your medallion begins to glow!", "life-saved");
    }
}

void revive(Dice& dice, const Character& her, Fate& fate, int maximum) {
    if (fate.end != Fate::End::LifeSaved) {
        return;
    }
    const Game& game = her.game();
    maximum = std::max({maximum, game[setting::saved_least], game[setting::saved_least_a_level] * her.level()});
    dice.note({{}, "fate/saved"});
    fate.end = Fate::End::None;
    fate.hit_points =
        game[setting::saving_heeds_constitution] ? std::min(maximum, 50 + 10 * (her.constitution() / 2)) : maximum;
}

void hurt(Dice& dice, const Character& her, Fate& fate, int damage) {
    if (fate.over()) {
        if (fate.is_reverted() && damage > 0) {
            hurt_own_body(dice, her, fate, damage);
        }
        return;
    }
    her.note_harm(her.hit_points() - fate.hit_points + damage);
    if (damage < fate.hit_points) {
        fate.hit_points -= damage;
    } else if (can_revert(her)) {
        dice.note({tr("When a form's hit points run out, you return to your own"), "fate/revert"});
        revert(dice, her, fate);
    } else {
        die(dice, her, fate);
    }
}

void risk_damage(Dice& dice, const Character& her, Fate& fate, int sides) {
    if (fate.over()) {
        return;
    }
    her.note_harm(damage_taken(her, fate) + sides);
    if (sides >= fate.hit_points && dice.chance(sides - fate.hit_points + 1, sides, {tr("The damage kills you")})) {
        hurt(dice, her, fate, fate.hit_points);
    }
}

void settle_damage(Dice& dice, const Character& her, Fate& fate, int sides) {
    if (!fate.over() && sides > 0) {
        hurt(dice, her, fate, dice.uniform(1, std::min(sides, fate.hit_points - 1), {tr("Damage")}));
    }
}

void heal(const Character& her, Fate& fate, int points) {
    if (!fate.over()) {
        fate.hit_points = std::min(fate.hit_points + points, her.maximum_hit_points());
    }
}

int halved_by(const Character& her, Property property, int damage) {
    return her.has(property) ? (damage + 1) / 2 : damage;
}

int after_half_physical(const Character& her, int damage) {
    return her.game()[setting::halves_accidents] ? halved_by(her, Property::HalfPhysicalDamage, damage) : damage;
}

} // namespace farlook
