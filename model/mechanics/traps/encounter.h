#pragma once

#include "model/mechanics/harm/poison.h"
#include "model/mechanics/traps/trap.h"

namespace farlook {

/// Her and one trap, while it goes off. Each kind of trap is a function of this.
struct TrapEncounter {
    Dice& dice;
    const Character& her;
    const ItemDestruction& destruction;
    Trap trap;
    TrapResult result{her};
    std::optional<TrapResult> when_saved = {}; ///< `result` as her amulet left it, if the trap has gone on since.

    const Game& game() const { return her.game(); }
    bool over() const { return result.health.fate.over(); }
    bool died() const { return result.health.fate.is_dead(); }
    /// Flying or levitating, unless she is forced onto it.
    bool above_it() const { return her.is_airborne() && !trap.forced; }
    bool in_sokoban() const;

    void hurt(int damage);
    /// The same, where half physical damage may count.
    void injure(int damage);
    /// If her amulet has just saved her in her own form, she stands up for what the trap has still to do.
    void go_on();
    void hold(int turns);
    void envenom(const Poison& dose);
};

/// Whether she wears iron footwear, in a game where that foils some traps.
bool is_iron_shod(const Character& her);

/// Whether she gets past without setting it off.
enum class Passing : unsigned char { Caught, Above, Escaped };
Passing pass_trap(TrapEncounter& on);

void arrow_trap(TrapEncounter& on);
void dart_trap(TrapEncounter& on);
void falling_rock_trap(TrapEncounter& on);
void rolling_boulder_trap(TrapEncounter& on);

void bear_trap(TrapEncounter& on);
void web(TrapEncounter& on);
void pit(TrapEncounter& on);
void land_mine(TrapEncounter& on);
void hole(TrapEncounter& on);

void squeaky_board(TrapEncounter& on);
void sleeping_gas_trap(TrapEncounter& on);
void rust_trap(TrapEncounter& on);
void fire_trap(TrapEncounter& on);

void teleportation_trap(TrapEncounter& on);
void level_teleporter(TrapEncounter& on);

void magic_trap(TrapEncounter& on);
void anti_magic_field(TrapEncounter& on);
void polymorph_trap(TrapEncounter& on);

} // namespace farlook
