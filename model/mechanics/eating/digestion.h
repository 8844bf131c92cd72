#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

#include <string_view>
#include <vector>

namespace farlook {

/// What a meal has brought, apart from wounds, by the names with which its messages go: "rotten", "gained-level".
struct MealEffects {
    std::vector<std::string_view> names;

    void add(std::string_view name, bool happened = true);
    /// With the message that shows it.
    void announce(Dice& dice, std::string_view name, std::string_view message);
};

/// What a corpse does once it has been eaten to the end.
class Digestion {
public:
    /// The words that `intrinsics` takes.
    static std::vector<std::string> relevant_intrinsics();

    Digestion(Character her, const Species& species);

    /// Records the effects, and returns the property newly gained, or "none".
    std::string_view finish(Dice& dice, MealEffects& effects) const;
    bool heals() const { return species_->name == "nurse"; }

private:
    struct Conveyed {
        std::string_view name;
        std::string_view message;
        int sides = 15;
        int second_sides = 0; ///< Of a second try, which only the temporary ones get.
    };

    bool can_raise(Attribute attribute) const;
    /// Empty if the species goes on to the rules for all corpses.
    std::string_view peculiar_effect(Dice& dice, MealEffects& effects) const;
    std::string_view convey(Dice& dice, MealEffects& effects) const;
    bool takes_hold(Dice& dice, const Conveyed& conveyed) const;

    Character her_;
    const Game* game_;
    const Species* species_;
    /// A null entry stands for Strength.
    std::vector<Option<const Conveyed*>> candidates_;
};

} // namespace farlook
