#include "model/game/species.h"

#include <algorithm>

namespace farlook {

std::string Attack::text() const {
    return kind.text() + ' ' + std::to_string(dice) + 'd' + std::to_string(sides) + ' ' + damage.text();
}

bool Species::has(AttackKind kind) const {
    return std::any_of(attacks.begin(), attacks.end(), [kind](const Attack& attack) { return attack.kind == kind; });
}

bool Species::has(DamageKind damage) const {
    return std::any_of(attacks.begin(), attacks.end(),
                       [damage](const Attack& attack) { return attack.damage == damage; });
}

} // namespace farlook
