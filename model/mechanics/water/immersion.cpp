#include "model/mechanics/water/immersion.h"

#include "model/mechanics/water/lava.h"
#include "model/mechanics/water/plunge.h"

namespace farlook {

Immersed end_of_immersion(Dice& dice, const Character& her, const Site& site, bool has_shore) {
    if (site.is("lava")) {
        const Scorched scorched = step_into_lava(dice, her, ItemDestruction(her));
        return {.fate = scorched.fate, .sinking = scorched.sinking && !scorched.fate.over()};
    }
    Fate fate(her);
    if (const Plunged::End end = fall_into_water(dice, her, {.site = site, .has_shore = has_shore}).end;
        end == Plunged::End::Drowned || end == Plunged::End::LifeSaved) {
        fate.end = end == Plunged::End::Drowned ? Fate::End::Died : Fate::End::LifeSaved;
    }
    return {.fate = fate};
}

} // namespace farlook
