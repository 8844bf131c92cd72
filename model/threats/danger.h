#pragma once

#include "model/mechanics/mauling/mauling.h"

#include <optional>

/// What a monster can do to her, and what would protect her.
namespace farlook::threats {

enum class Means : unsigned char { Round, Breath, Spell };

/// Death, or one affliction.
struct Peril {
    std::optional<Affliction> affliction; ///< Empty for death.
    Fraction chance;
    std::vector<Property> stopped_by; ///< Each would rule it out.
    std::vector<Property> eased_by;   ///< Each would make it far less likely.

    /// "you are paralysed"
    Phrase clause() const;
};

/// One of a monster's ways to harm her.
struct Onslaught {
    Means means = Means::Round;
    Menace menace;
    std::vector<Peril> perils;         ///< The worst first.
    std::vector<Property> lessened_by; ///< Each would take a good part off the damage.
};

struct Danger {
    std::vector<Onslaught> onslaughts; ///< Those that can do her any harm.
    bool is_whole = true;              ///< False if Farlook could not work out one of them.
};

/// A protection is named only if the rules, run again for her with it, show that it works.
Danger danger_of(const Character& her, const Monster& foe, Hour hour, bool seek_protections = true);

/// "free action", "reflection or a blindfold". There must be one.
Phrase any_of_these(const std::vector<Property>& protections);

} // namespace farlook::threats
