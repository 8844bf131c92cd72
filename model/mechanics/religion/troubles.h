#pragma once

#include "model/character/character.h"
#include "model/text/phrase.h"

namespace farlook {

/// What her god counts as trouble, the worst first.
enum class Trouble : unsigned char {
    Stoning,
    Sliming,
    Strangling,
    Lava,
    Sickness,
    Starving,
    LowHitPoints,
    Lycanthropy,
    Collapsing,
    CursedLevitation,
    UnusableHands,
    CursedBlindfold,
    // The rest are minor.
    Punished,
    Fumbling,
    CursedItems,
    Blind,
    Deaf,
    Poisoned,
    WoundedLegs,
    Hungry,
    Stunned,
    Confused,
    Hallucinating,
};

enum class Need : unsigned char { None, Minor, Major };

/// Needing no air is no help by itself.
bool is_strangled(const Character& her);
/// The worst first. Being walled in, or in a stinking cloud, is major trouble too, but no Character tells of it.
std::vector<Trouble> troubles_of(const Character& her);
constexpr Need need_of(Trouble trouble) {
    return trouble < Trouble::Punished ? Need::Major : Need::Minor;
}
/// The worst trouble that kills her soon unless it is cured.
std::optional<Trouble> deadly_trouble(const Character& her);
/// A lower-case noun: "low hit points".
Phrase trouble_name(Trouble trouble);

} // namespace farlook
