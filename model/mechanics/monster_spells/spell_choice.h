#pragma once

#include "model/mechanics/mauling/assault.h"

#include <string_view>

namespace farlook {

// clang-format off
enum class MonsterSpell : unsigned char {
    None, PsiBolt, CureSelf, HasteSelf, Stun, Disappear, Weaken, DestroyArmor, CurseItems, Aggravate, SummonMonsters,
    DoubleTrouble, TouchOfDeath, OpenWounds, Confuse, Paralyse, Blind, SummonInsects, Lightning, FirePillar, Geyser,
    MagicMissiles, Frost,
};
// clang-format on

/// "psi-bolt"
std::string_view spell_key(MonsterSpell spell);

/// Its first spell attack, or null.
const Attack* spell_attack(const Species& species);

/// The spell that it gets off on one try. None if it is cancelled, fumbles, or finds nothing useful.
MonsterSpell choose_spell(Dice& dice, const Assailant& it, bool hurt);

} // namespace farlook
