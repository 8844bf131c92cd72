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

/// In some games a change of form, or catching lycanthropy, makes her touch anew all that is in use and every artifact
/// that works when carried. This is the damage of the blasts, and for a new lycanthrope that of silver.
int roll_retouch(Dice& dice, const Character& her, bool catches_lycanthropy);
/// The same when an altar gives her that alignment.
int roll_retouch_as_convert(Dice& dice, const Character& her, Alignment alignment);

/// An artifact that may then blast her, whatever her form; null if there is none.
const Artifact* artifact_that_blasts_anew(const Character& her);
/// The most that all of those can do, in one touch each.
int worst_blasts_anew(const Character& her, bool resists_magic);

} // namespace farlook
