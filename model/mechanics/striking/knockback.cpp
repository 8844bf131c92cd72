#include "model/mechanics/striking/knockback.h"

#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/weapon_kinds.h"

namespace farlook {
namespace setting {
constexpr Setting<bool> knocks_back{"mauling/big-monsters-knock-back"};
} // namespace setting

bool may_knock_back(const Game& game, const Species& attacker, AttackKind kind, const Item* weapon,
                    const Species& defender) {
    return game[setting::knocks_back] &&
           (kind == AttackKind::Claw || kind == AttackKind::Kick || kind == AttackKind::Butt ||
            kind == AttackKind::Weapon) &&
           !attacker.has(AttackKind::Engulf) && !is_sticky(attacker) && !attacker.has(Trait::Unsolid) &&
           size_number(attacker) > size_number(defender) + 1 &&
           (weapon == nullptr || (weapon->kind->has(ItemFlag::Blunt) && !weapon->is("rubber hose") &&
                                  static_cast<Material>(weapon->kind->material) > Material::Leather));
}

int knockback_rarity(const Item* weapon) {
    return weapon != nullptr && is_artifact(*weapon, "Ogresmasher") ? 2 : 6;
}

} // namespace farlook
