#pragma once

#include "model/text/phrase.h"

#include <compare>
#include <cstdint>
#include <string_view>
#include <vector>

namespace farlook {

// clang-format off
/// What a monster's blows or spells can bring on her, beside damage.
enum class Affliction : unsigned char {
    DiedAgain, OwnBodyAtRisk, Stoning, Slimed, Sick, Paralysed, Slept, Engulfed, Grabbed, LevelDrained, IntelligenceDrained, Poisoned,
    Lycanthropy, Polymorphed, Seduced, StolenFrom, IntrinsicStolen, Disenchanted, ArmorDestroyed, ArmorEroded,
    ItemLost, ItemCursed, StrengthLost, Slowed, Blinded, Confused, Stunned, Hallucinating, LegsWounded, Teleported,
    KnockedBack, CalledForHelp, Spell, Healed, Hit,
};
// clang-format on

/// A set of them. It is ordered, so that equal ones merge.
struct Afflictions {
    std::uint64_t bits = 0;

    void add(Affliction one, bool happened = true) {
        bits |= static_cast<std::uint64_t>(happened) << static_cast<unsigned>(one);
    }
    bool has(Affliction one) const { return ((bits >> static_cast<unsigned>(one)) & 1U) != 0; }

    auto operator<=>(const Afflictions&) const = default;
};

struct AfflictionName {
    Affliction affliction;
    std::string_view key; ///< As an event.
    Phrase clause;        ///< "you are paralysed"
};

/// In the order of the enumeration, which has the worst first.
const std::vector<AfflictionName>& affliction_names();

} // namespace farlook
