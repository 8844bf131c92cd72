#include "model/mechanics/striking/passive.h"

#include "model/mechanics/harm/defences.h"
#include "model/mechanics/harm/erosion.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/weapon_kinds.h"

#include <algorithm>

namespace farlook {
namespace setting {
constexpr Setting<bool> fire_burns_weapons{"passive/fire-burns-weapons"};
constexpr Setting<bool> hallucination_foils_gaze{"passive/hallucination-foils-the-floating-eye"};
constexpr Setting<bool> warmth_rounds_at_random{"passive/stolen-warmth-rounds-at-random"};
constexpr Setting<bool> drain_proof_keeps_enchantment{"passive/drain-resistant-artifacts-keep-enchantment"};
} // namespace setting

namespace {

int roll_passive(Dice& dice, const Attack& attack, int level) {
    const int count = passive_dice(attack, level);
    return dice.total(count, attack.sides,
                      {tr("Its passive damage, %1d%2").arg(count).arg(attack.sides), "passive/rule"});
}

bool answers(Dice& dice) {
    return dice.chance(2, 3, {tr("Its passive defence works"), "passive/alive"});
}

bool loses_a_point(Dice& dice, const Game& game, const Item& item) {
    const int points =
        is_weapon(*item.kind) || item.kind->item_class == ItemClass::Armor ? item.enchantment : item.charges;
    const bool proof = item.artifact != nullptr && item.artifact->defense == DamageKind::DrainLife &&
                       game[setting::drain_proof_keeps_enchantment];
    return points > 0 && !proof &&
           dice.chance(item.artifact != nullptr ? 10 : 90, 100, {tr("It is disenchanted"), "passive/item"});
}

bool erodes(Dice& dice, const Character& her, DamageKind kind, bool cancelled, Item weapon) {
    const Why why{tr("It reaches your weapon"), "passive/item"};
    switch (kind) {
    case DamageKind::Fire:
        return !cancelled && her.game()[setting::fire_burns_weapons] && dice.one_in(6, why) &&
               erode(dice, her, weapon, {.kind = Erosion::Burn}) == Eroded::Damaged;
    case DamageKind::Acid:
        return dice.one_in(6, why) && erode_weapon(dice, her, weapon, Erosion::Corrode) == Eroded::Damaged;
    case DamageKind::Rust:
    case DamageKind::Corrode:
        return !cancelled &&
               erode_weapon(dice, her, weapon, kind == DamageKind::Rust ? Erosion::Rust : Erosion::Corrode) ==
                   Eroded::Damaged;
    default:
        return false;
    }
}

void answer_touch(Dice& dice, const Character& her, DamageKind kind, bool cancelled, const Contact& contact,
                  Backlash& backlash) {
    const Item* weapon = contact.eroding;
    if (kind == DamageKind::Stoning) {
        backlash.stoned = contact.bare && petrify(dice, her, backlash.fate) == Stoning::TurnsToStone;
    } else if (kind == DamageKind::Disenchant) {
        backlash.disenchanted = backlash.disenchanted || (!cancelled && contact.drained != nullptr &&
                                                          loses_a_point(dice, her.game(), *contact.drained));
    } else if (weapon != nullptr && !backlash.eroded &&
               (kind == DamageKind::Fire || kind == DamageKind::Acid || kind == DamageKind::Rust ||
                kind == DamageKind::Corrode)) {
        backlash.eroded = dice.merge({tr("Your weapon erodes"), "passive/item"},
                                     [&] { return erodes(dice, her, kind, cancelled, *weapon); });
    }
}

bool freezes_her(Dice& dice, const Character& her, const Monster& foe) {
    if (her.has(Property::FreeAction)) {
        return false;
    }
    if (!foe.is("floating eye")) {
        return answers(dice);
    }
    return can_see(her, *foe.species) && !foe.is(MonsterStatus::Blind) && !her.has(Property::Reflection) &&
           answers(dice) &&
           (!her.is_hallucinating() || !her.game()[setting::hallucination_foils_gaze] ||
            dice.one_in(4, {tr("You meet its gaze though you hallucinate"), "passive/alive"}));
}

void feed_on_warmth(Dice& dice, const Game& game, const Quarry& quarry, Target& target, int warmth) {
    const bool up = warmth % 2 == 1 && game[setting::warmth_rounds_at_random] &&
                    dice.one_in(2, {tr("What it gains is rounded up"), "passive/alive"});
    quarry.reveal(dice, target);
    target.hit_points += warmth / 2 + (up ? 1 : 0);
    target.maximum = std::max(target.maximum, target.hit_points);
    if (target.maximum > largest_undivided(target.level) && quarry.divide(dice, target)) {
        target.maximum -= target.maximum / 2;
    }
}

bool splashes(Dice& dice, const Character& her, const Attack& passive, bool touched) {
    if (passive.damage == DamageKind::MagicMissile) {
        return !her.has(Property::MagicResistance);
    }
    return passive.damage == DamageKind::Acid && touched && !her.has(Property::AcidResistance) &&
           dice.one_in(2, {tr("You are splashed"), "passive/rule"});
}

bool radiates(Dice& dice, const Character& her, const Attack& passive) {
    const bool felt = (passive.damage == DamageKind::Fire && !her.has(Property::FireResistance)) ||
                      (passive.damage == DamageKind::Cold && !her.has(Property::ColdResistance)) ||
                      (passive.damage == DamageKind::Shock && !her.has(Property::ShockResistance));
    return felt && answers(dice);
}

} // namespace

Contact contact_by_hand(const Character& her, const Item* weapon) {
    const Item* touching = weapon != nullptr ? weapon : her.worn(Slot::Gloves);
    return {weapon, touching, touching == nullptr};
}

int roll_splash_damage(Dice& dice, const Character& her, const Species& species, int level, bool touched) {
    const Attack* passive = passive_attack(species);
    return passive != nullptr && splashes(dice, her, *passive, touched) ? roll_passive(dice, *passive, level) : 0;
}

int roll_aura_damage(Dice& dice, const Character& her, const Species& species, int level) {
    const Attack* passive = passive_attack(species);
    return passive != nullptr && radiates(dice, her, *passive) ? roll_passive(dice, *passive, level) : 0;
}

void answer_blow(Dice& dice, const Character& her, const Quarry& quarry, const PassiveHarm& harm, Target& target,
                 const Contact& contact, bool touched, Backlash& backlash) {
    const Attack* passive = passive_attack(quarry.species());
    if (passive == nullptr) {
        return;
    }
    const DamageKind kind = passive->damage;
    if (splashes(dice, her, *passive, touched)) {
        harm.suffer(dice, her, *passive, target.level, backlash.fate, backlash.answers_survived);
    }
    if (touched && !backlash.fate.over()) {
        answer_touch(dice, her, kind, target.cancelled, contact, backlash);
    }
    if (backlash.fate.over() || target.dead || target.cancelled ||
        (target.pushed_back && (kind == DamageKind::Fire || kind == DamageKind::Cold))) {
        return;
    }
    if (kind == DamageKind::Paralyze) {
        backlash.freezes += freezes_her(dice, her, quarry.monster()) ? 1 : 0;
    } else if (kind == DamageKind::Stun) {
        backlash.stunned = backlash.stunned || (!her.is_stunned() && answers(dice));
    } else if (kind == DamageKind::Cold && radiates(dice, her, *passive)) {
        const int warmth = roll_passive(dice, *passive, target.level);
        hurt(dice, her, backlash.fate, warmth);
        if (!backlash.fate.over()) {
            feed_on_warmth(dice, her.game(), quarry, target, warmth);
        }
    } else if (kind != DamageKind::Cold && radiates(dice, her, *passive)) {
        harm.suffer(dice, her, *passive, target.level, backlash.fate, backlash.answers_survived);
    }
}

int roll_paralysis(Dice& dice, const Character& her, const Species& species, int level, int freezes) {
    if (freezes == 0) {
        return 0;
    }
    return dice.draw({tr("Turns of paralysis"), "passive/alive"}, [&] {
        const Attack& passive = *passive_attack(species);
        Distribution<int> turns = dice_total(passive_dice(passive, level), passive.sides);
        if (species.name == "floating eye" && her.wisdom() <= 12) {
            for (auto& entry : turns) {
                entry.second *= fraction(3, 4);
            }
            turns[127] += fraction(1, 4);
        }
        Fraction at_most;
        for (auto& entry : turns) {
            const Fraction below = power(at_most, static_cast<unsigned long>(freezes));
            at_most += entry.second;
            entry.second = power(at_most, static_cast<unsigned long>(freezes)) - below;
        }
        return turns;
    });
}

} // namespace farlook
