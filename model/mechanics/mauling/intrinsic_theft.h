#pragma once

#include "model/mechanics/mauling/assault.h"

#include <span>

namespace farlook {

struct StealableIntrinsic {
    Property property;
    std::string_view key;
    std::string_view message;
};

/// In the order in which a gremlin tries them.
std::span<const StealableIntrinsic> stealable_intrinsics();

/// Whether its claw goes for an intrinsic.
bool chuckles(Dice& dice, const Assailant& it);
/// Null if it finds none.
const StealableIntrinsic* pick_intrinsic(Dice& dice, const Character& her);
Wound steal_intrinsic(Assault& assault);

} // namespace farlook
