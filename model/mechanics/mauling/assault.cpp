#include "model/mechanics/mauling/assault.h"

#include "model/mechanics/harm/defences.h"
#include "model/mechanics/harm/reverting.h"
#include "model/mechanics/striking/monster_health.h"

#include <algorithm>

namespace farlook {

Assailant::Assailant(const Character& hero, const Monster& monster, Hour when)
    : her(hero), foe(monster), level(level_of(hero, monster)), hour(when), destroy(hero) {}

bool Assault::gets_through() {
    return !it.cancelled() && !negates(dice, game(), magic_cancellation(her()));
}

void Assault::hurt(int damage) {
    if (damage > 0) {
        farlook::hurt(dice, her(), health.fate, damage);
    }
}

void Assault::destroy_form() {
    if (!health.fate.over()) {
        dice.note({{}, "fate/revert"});
        revert(dice, her(), health.fate);
    }
}

const Species& body_of(const Character& her) {
    return her.form() != nullptr ? *her.form() : *her.game().find_monster("human");
}

bool is_in_water(const Character& her, const Species& species) {
    return species.symbol == ';' || (her.plane() == "water" && species.has(Trait::Swims));
}

bool is_helpless(const Character& her) {
    return her.is(Condition::Paralyzed) || her.is(Condition::Asleep) || her.is(Condition::Unconscious);
}

bool weapon_defends(const Character& her, DamageKind kind) {
    const Possession* weapon = her.weapon();
    return weapon != nullptr && weapon->artifact != nullptr && weapon->artifact->defense == kind;
}

} // namespace farlook
