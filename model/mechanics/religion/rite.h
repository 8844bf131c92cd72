#pragma once

#include "model/mechanics/religion/altar_conversion.h"
#include "model/mechanics/religion/favor.h"
#include "model/mechanics/religion/offering.h"

namespace farlook {

/// The sacrifice of a corpse on an altar.
struct Rite {
    const Species* species = nullptr;
    Alignment altar = Alignment::None;
    Offering offering;
    ArtifactCount artifacts;
    bool in_gehennom = false;
    bool by_convert = false; ///< No god takes her allegiance a second time.
};

struct RiteResult {
    Standing standing;
    Punishment punishment;
    Favor favor = Favor::None;
    AltarContest contest;
    bool stoned = false; ///< By touching the corpse, which was then not offered. The punishment has her fate.
    bool god_angered = false;
    bool demon = false;
    bool altar_lost = false;
};

RiteResult perform_rite(Dice& dice, const Character& her, const Standing& before, const Rite& rite);

} // namespace farlook
