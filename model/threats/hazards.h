#pragma once

#include "model/character/character.h"
#include "model/text/phrase.h"

namespace farlook::threats {

/// A harm that is no part of a round, a breath or a spell, or that their figures leave out.
struct Hazard {
    enum class Gravity : unsigned char { Slight, Lasting, Grave };

    Phrase what; ///< A lower-case clause.
    Gravity gravity = Gravity::Slight;
    std::vector<Property> stopped_by;
    std::string_view citation; ///< A key for Game::find_citation.

    bool is_stopped_for(const Character& her) const;
};

/// For a monster of an official release.
std::vector<Hazard> hazards_of(const Species& species, int level);

} // namespace farlook::threats
