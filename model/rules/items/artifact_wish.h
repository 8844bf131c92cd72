#pragma once

#include "model/mechanics/generation/wishing.h"
#include "model/question/scenario.h"

namespace farlook::rules {

/// From the two parameters below.
ArtifactWish artifact_wish(const Given& given, const Artifact& artifact);
Parameter artifact_count_parameter();
Parameter wisher_role_parameter();

/// Those of `receive_artifact`, and then the others.
std::vector<Event> with_touch_events(std::vector<Event> events);
/// Records that it appears, and what touching it does to her. False if she cannot hold it.
bool receive_artifact(Dice& dice, const Character& her, const Artifact& artifact, Outcome& outcome);

/// No screen counts the artifacts, so a verdict that rests on hers alone says so.
std::vector<Phrase> uncounted_artifacts(const Answer& answer, const Given& given);

} // namespace farlook::rules
