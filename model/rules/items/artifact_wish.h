#pragma once

#include "model/mechanics/generation/wishing.h"
#include "model/question/scenario.h"

namespace farlook::rules {

/// From the two parameters below.
ArtifactWish artifact_wish(const Given& given, const Artifact& artifact);
Parameter artifact_count_parameter();
Parameter wisher_role_parameter();

} // namespace farlook::rules
