#pragma once

#include "model/character/conferred.h"

#include <string_view>
#include <vector>

namespace farlook {
class Given;
}

namespace farlook::rules {

/// What a hero has on, and every property that follows from that, from their intrinsics and from their form.
/// Wielded artifacts count if they are marked so; a role's and a race's own intrinsics are not added.
class Abilities {
public:
    struct Origins {
        std::vector<Item> wearing;
        std::vector<Item> carrying; ///< Only artifacts count, and what is marked as worn.
        Terms<Property> intrinsics;
        const Species* form = nullptr;
    };

    /// Throws BadInput for "wearing" if two items need one slot. Entries that cannot be worn confer nothing.
    Abilities(const Game& game, Origins origins);
    /// From whichever of `wearing`, `carrying`, `intrinsics` and `form` the scenario has.
    Abilities(const Game& game, const Given& given);

    bool has(Property property) const { return all_.has(property); }
    /// Null if nothing is worn there. Of two rings, the first.
    const Item* worn(Slot slot) const;
    /// Null when not polymorphed.
    const Species* form() const { return origins_.form; }
    bool form_has(Trait trait) const { return form() != nullptr && form()->has(trait); }
    bool form_is(std::string_view name) const { return form() != nullptr && form()->name == name; }
    const Origins& origins() const { return origins_; }

    bool is_airborne() const { return has(Property::Levitation) || has(Property::Flying); }
    bool is_breathless() const { return has(Property::MagicalBreathing) || form_has(Trait::Breathless); }
    bool breathes_water() const { return is_breathless() || form_has(Trait::Amphibious); }

private:
    Origins origins_;
    Terms<Property> all_;
};

/// Whichever of `wearing`, `carrying`, `intrinsics` and `form` the scenario has.
Abilities::Origins ability_origins(const Given& given);

} // namespace farlook::rules
