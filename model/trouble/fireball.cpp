#include "model/trouble/fireball.h"

#include "model/chance/dice.h"
#include "model/mechanics/harm/item_destruction.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> spell_damage_is_at_least_one{"trouble/spell-damage-is-at-least-one"};
constexpr Setting<int> greatest_spell_damage_bonus{"trouble/greatest-spell-damage-bonus"};
constexpr Setting<bool> blind_caster_finds_her_square{"trouble/blind-caster-finds-her-square"};
} // namespace farlook::setting

namespace farlook::trouble {
namespace {

int damage_of_each_blast(const Character& her) {
    const int wits = her.intelligence();
    const int bonus = wits < 10                        ? -3
                      : wits < 14 || her.level() < 5   ? 0
                      : wits <= 18                     ? 1
                      : wits <= 24 || her.level() < 14 ? 2
                                                       : her.game()[setting::greatest_spell_damage_bonus];
    return std::max(her.level() / 2 + 1 + bonus, her.game()[setting::spell_damage_is_at_least_one] ? 1 : 0);
}

/// The pack burns once, for a blast of `heat`, and she takes `damage` unless she resists it.
bool lives_through_blast(Dice& dice, const Character& her, const ItemDestruction& destroy, int heat, int damage) {
    Fate fate(her);
    destroy(dice, fate, Exposure::outright(DamageKind::Fire, heat));
    if (!her.has(Property::FireResistance)) {
        hurt(dice, her, fate, damage);
    }
    return fate.end != Fate::End::Died;
}

/// Below Skilled it bursts once, and spares some roles as a broken wand does.
Prospect single_fireball(const Character& her) {
    const std::string& role = her.role().name;
    const int divisor = role == "Wizard" || role == "Monk" || role == "Priest" ? 5
                        : role == "Healer" || role == "Knight"                 ? 2
                                                                               : 1;
    const ItemDestruction destroy(her);
    Budget budget(Budget::usual);
    Dice dice(budget);
    const Fraction lives = dice.explore([&] {
        const int heat = dice.total(6, 6, {});
        return lives_through_blast(dice, her, destroy, heat, heat / divisor);
    })[true];
    return Prospect{Range::exactly(lives)}.needing({her.is_stunned() ? 0 : 1, 1},
                                                   tr("While stunned or confused, you may zap the wrong way."));
}

/// From Skilled it bursts 2 to 9 times around the chosen square, and each burst reaches that square. At best her
/// pack burns only in the first, and at worst in each as if it were still whole.
Prospect fireball_volley(const Character& her) {
    if (her.is(Condition::Submerged)) {
        return {Range(), {tr("A skilled caster cannot cast it under water.")}};
    }
    if (her.is_blind() && !her.game()[setting::blind_caster_finds_her_square]) {
        return {Range(), {tr("A skilled caster must see the square to aim at.")}};
    }
    const int heat = damage_of_each_blast(her);
    const ItemDestruction destroy(her);
    Budget budget(Budget::usual);
    Dice dice(budget);
    const int hit_points = Fate(her).hit_points;
    const Distribution<int> losses = dice.explore([&] {
        Fate fate(her);
        destroy(dice, fate, Exposure::outright(DamageKind::Fire, heat));
        return fate.over() ? hit_points : hit_points - fate.hit_points + (her.has(Property::FireResistance) ? 0 : heat);
    });
    Range lives;
    Distribution<int> standing{{hit_points, 1}};
    for (int blasts = 1; blasts <= 9; ++blasts) {
        Distribution<int> next;
        Fraction least;
        for (const auto& [left, chance] : standing) {
            for (const auto& [loss, share] : losses) {
                if (loss < left) {
                    next[left - loss] += chance * share;
                    least += chance * share;
                }
            }
        }
        standing = std::move(next);
        if (blasts >= 2) {
            const Fraction most =
                dice.explore([&] { return lives_through_blast(dice, her, destroy, heat, heat * blasts); })[true];
            lives = lives + Range{least / 8, most / 8};
        }
    }
    return {lives};
}

} // namespace

Prospect fireball_on_herself(const Character& her) {
    const std::optional<SkillLevel> skill = her.skill(her.game().find_item("spellbook of fireball")->spell_school);
    Prospect burst = skill && *skill >= SkillLevel::Skilled ? fireball_volley(her) : single_fireball(her);
    if (!skill) {
        const Prospect volley = fireball_volley(her);
        if (volley.chance != burst.chance) {
            burst = {burst.chance.widened(volley.chance), {tr("It hangs on your skill in attack spells.")}};
        }
    }
    if (burst.chance.high > 0) {
        burst.remarks.push_back(tr("It burns you and your things."));
    }
    burst.citations = {"trouble/fireball", "trouble/fireball-at-self"};
    return burst;
}

} // namespace farlook::trouble
