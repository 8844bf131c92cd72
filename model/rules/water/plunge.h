#pragma once

#include "model/rules/water/load.h"
#include "model/rules/water/site.h"

namespace farlook::rules {

/// Everything that decides what becomes of a hero in deep water.
struct Swimmer {
    struct Slot {
        Item item;
        long weight = 0;
    };

    Abilities abilities;
    std::vector<Slot> pack; ///< In the game's order, with what is worn marked so.
    int luck = 0;
    int experience_level = 1;
    bool wizard = false;
    int energy = 0;
    int strength = 12; ///< As carrying_strength gives it.
    int constitution = 12;
    bool punished = false;
    int wounded_legs = 0;
};

/// Whether the hero stays over that water, and dry.
bool stays_above_water(const Game& game, const Abilities& abilities, const Site& site);
/// Whether the hero can live in water.
bool lives_in_water(const Abilities& abilities);

/// A hero stepping into deep water. The outcome has the events and values of the enter-water scenario.
class Plunge {
public:
    struct Surroundings {
        Site site;
        bool has_shore = true;
        bool no_teleport = false;
    };

    /// Without `count_drops` the value "items-dropped", which can be costly, is left out.
    Plunge(const Game& game, Swimmer swimmer, Surroundings surroundings, bool count_drops);

    Outcome operator()(Dice& dice) const;

    /// The most that the hero can climb out with.
    long climbing_limit() const;

private:
    std::vector<Swimmer::Slot> soaked_pack(Dice& dice) const;
    void announce_fall(Dice& dice) const;
    bool teleports(Dice& dice, long load) const;
    bool can_teleport(Dice& dice, long load) const;
    bool crawls_out(Dice& dice, const std::vector<Swimmer::Slot>& pack, Outcome& outcome) const;
    bool sheds_enough(Dice& dice, const std::vector<Swimmer::Slot>& pack, Outcome& outcome) const;
    void drown(Dice& dice, Outcome& outcome) const;

    const Game* game_;
    Swimmer swimmer_;
    Surroundings surroundings_;
    bool count_drops_;
    long capacity_ = 0;
    /// The capacity rests on a wielded weapon that may be dropped.
    bool capacity_may_fall_ = false;
};

/// Ends a branch in which the hero has died: with "life-saved" if they wear the amulet, or else with `death`.
bool die_unless_saved(Dice& dice, const Abilities& abilities, std::string_view death, Outcome& outcome);

} // namespace farlook::rules
