#include "model/mechanics/scrolls/lost_gloves.h"

#include "model/mechanics/harm/defences.h"
#include "model/mechanics/striking/monster_kinds.h"

namespace farlook {

void lose_gloves(Dice& dice, const Character& her, Fate& fate) {
    const auto is_deadly_corpse = [](const Possession* held) {
        return held != nullptr && held->is("corpse") && held->species != nullptr && petrifies(*held->species);
    };
    if (is_deadly_corpse(her.weapon()) || is_deadly_corpse(her.second_weapon())) {
        petrify(dice, her, fate);
    }
}

} // namespace farlook
