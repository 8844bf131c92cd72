#include "model/mechanics/scrolls/lost_gloves.h"

#include "model/mechanics/harm/defences.h"

namespace farlook {

void lose_gloves(Dice& dice, const Character& her, Fate& fate) {
    const auto petrifies = [](const Possession* held) {
        return held != nullptr && held->is("corpse") && held->species != nullptr &&
               (held->species->name == "cockatrice" || held->species->name == "chickatrice");
    };
    if (petrifies(her.weapon()) || petrifies(her.second_weapon())) {
        petrify(dice, her, fate);
    }
}

} // namespace farlook
