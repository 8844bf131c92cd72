#pragma once

#include "model/mechanics/generation/monster_odds.h"
#include "model/question/scenario.h"

namespace farlook::rules {

/// The place, the depth, and all else that decides which monsters are made there.
std::vector<Parameter> monster_origin_parameters();
MonsterOrigin monster_origin_of(const Game& game, const Given& given);

} // namespace farlook::rules
