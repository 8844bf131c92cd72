#include "model/mechanics/harm/reverting.h"

#include "model/mechanics/harm/defences.h"

namespace farlook {

bool is_stoned_by_reverting(const Character& her) {
    return is_petrifying_corpse(her.weapon()) && her.worn(Slot::Gloves) == nullptr &&
           !her.has_from_gear(Property::StoningResistance) && !her.has_intrinsic(Property::StoningResistance);
}

Fate::End end_in_own_form(const Character& her, const std::function<void(const Character&, Fate&)>& harm) {
    const Character own = her.with([](CharacterSheet& sheet) {
        sheet.form = nullptr;
        sheet.hit_points = sheet.maximum_hit_points = CharacterSheet().hit_points;
    });
    Fate after(own);
    harm(own, after);
    return after.end;
}

} // namespace farlook
