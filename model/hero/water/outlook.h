#pragma once

#include "model/character/character.h"
#include "model/reading/hero/hero.h"

namespace farlook {

/// Which way everything unknown is settled, to get one bound of an answer.
enum class Outlook { Worst, Best };

/// Her, with all that is unknown as bad or as good as it can be for a hero beside water.
Character character_at(const Game& game, const Hero& hero, Outlook outlook);

struct Extremes {
    Extremes(const Game& game, const Hero& hero)
        : worst(character_at(game, hero, Outlook::Worst)), best(character_at(game, hero, Outlook::Best)) {}

    Character worst;
    Character best;
};
/// The nutrition that bounds what she may have, where she is hungry.
std::optional<int> nutrition_at(const Character& her, Outlook outlook);

} // namespace farlook
