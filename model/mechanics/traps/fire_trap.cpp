#include "model/chance/cached.h"
#include "model/mechanics/harm/level_drain.h"
#include "model/mechanics/harm/reverting.h"
#include "model/mechanics/harm/wear.h"
#include "model/mechanics/traps/encounter.h"

#include <algorithm>
#include <array>
#include <utility>

namespace farlook::setting {
constexpr Setting<bool> maximum_burns_first{"traps/fire-lowers-the-maximum-first"};
} // namespace farlook::setting

namespace farlook {
namespace {

struct Singed {
    bool armor = false;
    Losses pack;

    Phrase describe() const { return pack.describe(); }
    auto operator<=>(const Singed&) const = default;
};

int roll_flame(Dice& dice) {
    return dice.total(2, 4, {tr("The strength of the flame"), "traps/fire"});
}

int least_damage_to_form(const Character& her) {
    constexpr std::array<std::pair<std::string_view, int>, 4> shares{
        {{"paper golem", 1}, {"straw golem", 2}, {"wood golem", 4}, {"leather golem", 8}}};
    for (const auto& [golem, divisor] : shares) {
        if (her.form_is(golem)) {
            return her.maximum_hit_points() / divisor;
        }
    }
    return 0;
}

void burn_body(Dice& dice, const Character& her, Health& health, int flame) {
    const int damage = std::max(flame, least_damage_to_form(her));
    const int before = maximum_hit_points(her, health);
    const int floor = her.form() != nullptr ? her.form()->level : her.level();
    const int after = before - (before > floor ? dice.uniform(0, std::min(before - 1, damage),
                                                              {tr("Maximum hit points lost"), "traps/fire"})
                                               : 0);
    if (!her.game()[setting::maximum_burns_first]) {
        hurt(dice, her, health.fate, damage);
        set_maximum_hit_points(her, health, after);
        return;
    }
    if (her.form() == nullptr && after < floor) {
        dice.note({tr("A maximum below your experience level costs a level"), "traps/fire"});
        set_maximum_hit_points(her, health, std::min(before, floor));
        drain_level(dice, her, health, LastLevel::Spared);
    } else {
        set_maximum_hit_points(her, health, after);
    }
    hurt(dice, her, health.fate, damage);
}

/// With a flame of 0, one is rolled if it matters. Vapor heals her only if `maximum` is given.
Singed burn_things(const TrapEncounter& on, int flame, Fate fate, int maximum) {
    Dice& dice = on.dice;
    const auto [armor, reached] = dice.merge({tr("What it does to your armor"), "traps/fire"}, [&] {
        Wear wear;
        const bool torso = erode_armor(dice, on.her, wear, Erosion::Burn);
        return std::pair(wear.eroded(), torso || dice.chance(2, 3, {tr("It reaches your pack"), "traps/fire"}));
    });
    if (!reached || on.destruction.at_risk(DamageKind::Fire).empty()) {
        return {armor, {}};
    }
    const int strength = flame == 0 && on.destruction.depends_on_damage() ? roll_flame(dice) : flame;
    return {armor, on.destruction(dice, fate, Exposure::outright(DamageKind::Fire, strength), maximum)};
}

} // namespace

void fire_trap(TrapEncounter& on) {
    Dice& dice = on.dice;
    const Character& her = on.her;
    const bool resists = her.has(Property::FireResistance);
    // Only a form is burnt by the same roll as her things, so they are otherwise worked out once.
    const bool one_roll = !resists && her.form() != nullptr && on.destruction.depends_on_damage();
    const auto scorch = cached<int>(dice, {tr("What it does to your things"), "traps/fire"},
                                    [&](int flame) { return burn_things(on, flame, Fate(her), 0); });
    // What vapor heals, and which bursting ends a form, hang on the hit points that the flame leaves her.
    const bool in_turn = on.destruction.most_healing(DamageKind::Fire) > 0 || can_revert(her);
    on.result = dice.merge({tr("After the flame"), "traps/fire"}, [&] {
        TrapResult result = on.result;
        const int flame = resists ? 0 : roll_flame(dice);
        if (resists) {
            hurt(dice, her, result.health.fate,
                 dice.uniform(0, 1, {tr("Damage despite your resistance"), "traps/fire"}));
        } else {
            burn_body(dice, her, result.health, flame);
        }
        if (Fate& fate = result.health.fate; !fate.is_dead()) {
            const int strength = one_roll ? flame : 0;
            const Singed scorched =
                in_turn ? burn_things(on, strength, fate, maximum_hit_points(her, result.health)) : scorch(strength);
            result.add(TrapEffect::GearEroded, scorched.armor);
            result.add(TrapEffect::ItemsDestroyed, scorched.pack.any());
            suffer_bursting(dice, her, fate, scorched.pack);
            result.add(TrapEffect::CuredSliming, !result.health.fate.over() && her.is(Condition::Sliming));
        }
        return result;
    });
}

} // namespace farlook
