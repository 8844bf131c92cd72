#include "model/mechanics/eating/choking.h"

namespace farlook::setting {
constexpr Setting<bool> hunger_prevents_choking{"choking/hunger-prevents-it"};
} // namespace farlook::setting

namespace farlook {

Portion portion_of(const Species& species, bool rotten) {
    const int food = rotten ? std::max(species.nutrition / 4, 1) : species.nutrition;
    if (species.nutrition == 0) {
        return {};
    }
    const int whole_bites = 3 + species.weight / 64;
    const int bites = std::max((2 * whole_bites * food + species.nutrition) / (2 * species.nutrition), 1);
    return food < bites ? Portion{1, food} : Portion{food / bites, food / bites * bites};
}

void choke(Dice& dice, const Character& her, Fate& fate) {
    const bool safe =
        her.is_breathless() || (her.game()[setting::hunger_prevents_choking] && her.has(Property::Hunger));
    if (!dice.chance(safe ? 20 : 1, 20, {tr("You choke, but recover"), "choking/rule"})) {
        die(dice, her, fate);
    }
}

} // namespace farlook
