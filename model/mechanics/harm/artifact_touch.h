#pragma once

#include "model/mechanics/fate.h"

namespace farlook {

/// An artifact of her own role takes her alignment, unless it has none.
Alignment alignment_of(const Artifact& artifact, const Character& her);

struct ArtifactTouch {
    bool blasted = false;
    bool evades = false; ///< She cannot hold it.
};

/// She takes hold of it. Only whether the blast ends her is kept in `fate`.
ArtifactTouch touch_artifact(Dice& dice, const Character& her, const Artifact& artifact, Fate& fate);
/// The damage of the same blast, without what silver adds; 0 if there is none.
int roll_artifact_blast(Dice& dice, const Character& her, const Artifact& artifact);

} // namespace farlook
