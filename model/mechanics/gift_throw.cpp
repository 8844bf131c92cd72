#include "model/mechanics/gift_throw.h"

#include "model/mechanics/striking/quarry.h"

namespace farlook {

bool gift_flies_true(Dice& dice, const Character& her, const Item& gift) {
    if (gift.greased && dice.one_in(7, {tr("It slips"), "throwing/slip"})) {
        return dice.one_in(9, {tr("It still flies the right way"), "throw-gem/aim"});
    }
    return aims_true(dice, her);
}

} // namespace farlook
