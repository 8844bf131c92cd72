#include "model/mechanics/fate.h"

#include "model/mechanics/harm/reverting.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> halves_accidents{"fate/half-physical-damage-covers-accidents"};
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
    if (fate.over()) {
        return;
    }
    fate.hit_points = 0;
    fate.end = her.has(Property::LifeSaving) ? Fate::End::LifeSaved : Fate::End::Died;
    if (fate.end == Fate::End::LifeSaved) {
        dice.note({tr("The amulet of life saving undoes the death, and is used up"), "fate/life-saving"});
        dice.say("But wait...  Your medallion begins to glow!", "life-saved");
    }
}

void hurt(Dice& dice, const Character& her, Fate& fate, int damage) {
    if (fate.over()) {
        return;
    }
    her.note_harm(her.hit_points() - fate.hit_points + damage);
    if (damage < fate.hit_points) {
        fate.hit_points -= damage;
    } else if (her.form() != nullptr && !her.has(Property::Unchanging)) {
        dice.note({tr("When a form's hit points run out, you return to your own"), "fate/revert"});
        if (is_stoned_by_reverting(her)) {
            dice.note({tr("You turn to stone"), "fate/bare-corpse"});
            die(dice, her, fate);
            return;
        }
        fate.hit_points = 0;
        fate.end = Fate::End::Reverted;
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
