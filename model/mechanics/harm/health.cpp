#include "model/mechanics/harm/health.h"

#include "model/character/gear.h"
#include "model/mechanics/load.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> change_must_show{"attributes/change-must-show"};
constexpr Setting<bool> frailty_is_rolled{"attributes/frailty-is-rolled"};
constexpr Setting<bool> form_limits_strength{"attributes/any-form-limits-strength"};
} // namespace farlook::setting

namespace farlook {
namespace {

constexpr int least_attribute = 3;

int own_attribute_now(const Character& her, const Health& health, Attribute attribute) {
    return her.own_attribute(attribute) + health.change(attribute);
}

int strength_limit_of_form(const Game& game, const Species& form) {
    const int strong = strength_of_form(game, form).steps();
    if (!form.has(Trait::Strong)) {
        const bool has_race =
            form.has(Trait::Orc) || form.has(Trait::Elf) || form.has(Trait::Dwarf) || form.has(Trait::Gnome);
        return has_race ? strong : 18;
    }
    const bool living_giant = form.has(Trait::Giant) && !form.has(Trait::Undead);
    return living_giant && game[setting::form_limits_strength] ? Strength::shown(19).steps() : strong;
}

} // namespace

int maximum_hit_points(const Character& her, const Health& health) {
    return her.maximum_hit_points() - health.maximum_lost;
}

void set_maximum_hit_points(const Character& her, Health& health, int maximum) {
    health.maximum_lost = her.maximum_hit_points() - maximum;
    health.fate.hit_points = std::min(health.fate.hit_points, maximum);
}

int attribute_now(const Character& her, const Health& health, Attribute attribute) {
    if (health.change(attribute) == 0 || imposed_attribute(her.game(), her.pack(), attribute)) {
        return her.attribute(attribute);
    }
    return std::clamp(own_attribute_now(her, health, attribute) + attribute_bonus(her.pack(), attribute),
                      least_attribute, attribute == Attribute::Strength ? Strength::most_steps : 25);
}

int attribute_limit(const Character& her, Attribute attribute) {
    if (attribute == Attribute::Strength && her.form() != nullptr &&
        (her.form_has(Trait::Strong) || her.game()[setting::form_limits_strength])) {
        return strength_limit_of_form(her.game(), *her.form());
    }
    return her.race().maximum_attributes.at(static_cast<std::size_t>(attribute));
}

bool change_attribute(const Character& her, Health& health, Attribute attribute, int by) {
    const bool of_mind = attribute == Attribute::Intelligence || attribute == Attribute::Wisdom;
    if (by == 0 || health.fate.over() || her.has(Property::SustainAbility) || (of_mind && her.wears("dunce cap"))) {
        return false;
    }
    const bool must_show = her.game()[setting::change_must_show];
    const int before = own_attribute_now(her, health, attribute);
    const int shown_before = attribute_now(her, health, attribute);
    int after = std::max(before + by, least_attribute);
    bool at_limit = before <= least_attribute;
    if (by > 0) {
        const int limit = attribute_limit(her, attribute);
        const int peak = std::max(before, her.own_attribute(attribute) + her.points_lost(attribute));
        at_limit = peak >= limit && shown_before >= peak;
        if (at_limit && !must_show) {
            after = limit;
        } else if (after > peak) {
            after = std::min(after, limit);
        }
    }
    health.changes[static_cast<std::size_t>(attribute)] += after - before;
    return must_show ? attribute_now(her, health, attribute) != shown_before : !at_limit;
}

bool is_frail(const Character& her, int points) {
    return her.own_attribute(Attribute::Strength) - points < least_attribute;
}

void lose_strength(Dice& dice, const Character& her, Health& health, int points) {
    const int beyond = std::max(points - (own_attribute_now(her, health, Attribute::Strength) - least_attribute), 0);
    const bool rolled = her.game()[setting::frailty_is_rolled];
    if (!rolled) {
        // These games look for her death only afterwards.
        change_attribute(her, health, Attribute::Strength, beyond - points);
    }
    if (beyond > 0 && !health.fate.over()) {
        const Why why{tr("Strength lost below 3 costs hit points"), "attributes/frailty"};
        dice.note({{}, why.source});
        const int damage = rolled ? dice.total(beyond, 4, why) + 2 * beyond : 6 * beyond;
        const int maximum = maximum_hit_points(her, health);
        const int least = rolled && her.form() == nullptr ? std::min(her.level(), maximum) : 1;
        hurt(dice, her, health.fate, damage);
        set_maximum_hit_points(her, health, std::max(maximum - damage, least));
    }
    if (rolled) {
        change_attribute(her, health, Attribute::Strength, beyond - points);
    }
}

} // namespace farlook
