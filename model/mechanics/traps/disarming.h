#pragma once

#include "model/mechanics/traps/trap.h"

namespace farlook {

bool spins_webs(const Character& her);

enum class Untrapping { Trying, Disarmed, SetOff };

/// One try. It is easier if the trap is her `own`, and cannot succeed with a bad tool.
Untrapping try_floor_trap(Dice& dice, const Character& her, TrapKind kind, bool own, bool bad_tool);

/// Whether so many searches of a box, or else a door, tell her of a trap, rightly or not.
bool finds_trap_on_lock(Dice& dice, const Character& her, bool box, bool trapped, long tries);
/// If not, she sets it off.
bool disarms_lock(Dice& dice, const Character& her, bool box);

} // namespace farlook
