#include "model/mechanics/traps/box_trap.h"

#include "model/mechanics/difficulty.h"
#include "model/mechanics/harm/poison.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/traps/encounter.h"

#include <algorithm>
#include <array>

namespace farlook::setting {
constexpr Setting<bool> box_gas_may_linger{"traps/box-gas-may-linger"};
constexpr Setting<bool> master_key_is_magic{"traps/master-key-finds-traps"};
constexpr Setting<bool> blessed_keys_are_magic{"traps/any-blessed-key-finds-traps"};
} // namespace farlook::setting

namespace farlook {
namespace {

TrapEffect roll_box_effect(Dice& dice, int luck) {
    const Why why{tr("What the trap is"), "traps/box"};
    if (luck > -13 && dice.chance(luck + 5, 13 + luck, {tr("Luck makes it a dud"), why.source})) {
        return TrapEffect::Dud;
    }
    // Each takes so many faces of a die that good Luck makes smaller; one time in twenty it has them all.
    std::vector<Option<TrapEffect>> effects{{3, TrapEffect::StunGas, tr("stunning gas")},
                                            {3, TrapEffect::Paralysis, tr("paralysis")},
                                            {3, TrapEffect::Shock, tr("a shock")},
                                            {4, TrapEffect::Fire, tr("a tower of flame")},
                                            {4, TrapEffect::Needle, tr("a poisoned needle")},
                                            {4, TrapEffect::PoisonGas, tr("poison gas")},
                                            {5, TrapEffect::Explosion, tr("an explosion")}};
    const long sides = std::max(13 - luck, 1);
    long faces_left = sides;
    for (Option<TrapEffect>& effect : effects) {
        const long faces = std::min(effect.weight, faces_left);
        faces_left -= faces;
        effect.weight = 19 * faces * 26 + effect.weight * sides;
    }
    return dice.pick(effects, why);
}

void release_poison_gas(TrapEncounter& on) {
    if (!on.game()[setting::box_gas_may_linger] ||
        !on.dice.one_in(3, {tr("The gas lingers as a cloud"), "traps/box"})) {
        on.envenom({Attribute::Strength, 15, Poison::Carrier::Gas});
        return;
    }
    on.result.add(TrapEffect::GasCloud);
    breathe_cloud(on.dice, on.her, on.result.health.fate, 8);
}

void shock_through_box(TrapEncounter& on) {
    const int jolt = on.dice.total(4, 4, {tr("The strength of the shock"), "traps/box"});
    on.result.add(TrapEffect::ItemsDestroyed,
                  on.destruction(on.dice, on.result.health.fate, Exposure::outright(DamageKind::Shock, jolt)).any());
    if (!on.her.has(Property::ShockResistance)) {
        on.hurt(jolt);
    }
}

/// The game keeps gold first, then a to z, then A to Z.
const Possession* first_in_pack(const Character& her) {
    const auto rank = [](const Possession& item) { return item.letter == '\0' ? 256 : item.letter ^ ('a' - 'A'); };
    return her.gold() > 0 || her.pack().empty() ? nullptr : &*std::ranges::min_element(her.pack(), {}, rank);
}

} // namespace

TrapResult spring_box_trap(Dice& dice, const Character& her, const ItemDestruction& destruction) {
    TrapEncounter on{dice, her, destruction, {}};
    const TrapEffect effect = roll_box_effect(dice, her.luck());
    on.result.add(effect);
    if (effect == TrapEffect::Explosion) {
        on.injure(dice.total(6, 6, {tr("Damage from the blast"), "traps/box"}));
    } else if (effect == TrapEffect::PoisonGas) {
        release_poison_gas(on);
    } else if (effect == TrapEffect::Needle) {
        on.envenom({Attribute::Constitution, 10});
    } else if (effect == TrapEffect::Fire) {
        fire_trap(on);
    } else if (effect == TrapEffect::Shock) {
        shock_through_box(on);
    } else if (effect == TrapEffect::Paralysis && !her.has(Property::FreeAction)) {
        on.result.turns = dice.total(5, 6, {tr("Turns frozen"), "traps/box"});
    }
    return on.result;
}

int spring_booby_trap(Dice& dice, const Character& her, Fate& fate) {
    const int difficulty = supposed_difficulty(dice, her);
    const int damage = dice.uniform(1, 5 + (difficulty < 5 ? difficulty : 2 + difficulty / 2),
                                    {tr("Damage from the blast"), "traps/booby"});
    hurt(dice, her, fate, after_half_physical(her, damage));
    return damage;
}

bool is_magic_key(const Character& her, const Item& tool) {
    const bool master_key = tool.artifact != nullptr && tool.artifact->name == "The Master Key of Thievery" &&
                            her.game()[setting::master_key_is_magic];
    if (master_key && her.role_is("rogue")) {
        return !tool.cursed();
    }
    return tool.blessed() && (master_key || her.game()[setting::blessed_keys_are_magic]);
}

bool has_magic_key(const Character& her) {
    const Possession* first = first_in_pack(her);
    return std::ranges::any_of(her.pack(), [&](const Possession& item) {
        return (&item == first || item.is("skeleton key")) && is_magic_key(her, item);
    });
}

} // namespace farlook
