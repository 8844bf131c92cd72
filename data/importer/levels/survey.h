#pragma once

#include "data/facts/game_facts.h"
#include "data/importer/levels/sandbox.h"

namespace farlook::importer {

inline constexpr long most_level_steps = 200'000'000;

struct SurveyedLayout {
    LevelLayout layout;
    std::vector<LevelFeature> features;
};

/// All that a level's script can make. Monsters and items get their names in the game's tables. The indexes are left
/// at 0. Throws BadInput.
SurveyedLayout survey_layout(const std::string& name, const LevelScript& script, const GameFacts& game,
                             long steps = most_level_steps);

} // namespace farlook::importer
