#pragma once

#include "model/game/term.h"

#include <span>

namespace farlook {

// clang-format off
/// A passing state of the hero, as the status line or enlightenment tells it.
enum class Condition : unsigned char {
    None, Blind, Confused, Deaf, Stunned, Hallucinating, Levitating, Flying, Riding, Stoning, Sliming, Strangled,
    FoodPoisoned, Ill, Nauseated, Lycanthropy, Punished, GlowingHands, Grabbed, Held, Holding, OnIce, InLava,
    Paralyzed, Asleep, Unconscious, SlipperyFingers, Submerged, Tethered, Trapped, WoundedLegs, Other,
};

/// In ascending order.
enum class Hunger : unsigned char {
    None, Satiated, NotHungry, Hungry, Weak, Fainting, Other,
};

/// In ascending order.
enum class Encumbrance : unsigned char {
    None, Unencumbered, Burdened, Stressed, Strained, Overtaxed, Overloaded, Other,
};

/// A paralysed monster cannot move, and a blow does not wake it.
enum class MonsterStatus : unsigned char {
    None, Asleep, Paralysed, Fleeing, Stunned, Confused, Blind, Cancelled, Other,
};
// clang-format on

template <class Word>
std::vector<std::string> all_words() {
    std::vector<std::string> words;
    for (const auto& entry : spellings(Word::None)) {
        words.emplace_back(entry.text);
    }
    return words;
}

std::span<const Spelling<Condition>> spellings(Condition tag);
std::span<const Spelling<Hunger>> spellings(Hunger tag);
std::span<const Spelling<Encumbrance>> spellings(Encumbrance tag);
std::span<const Spelling<MonsterStatus>> spellings(MonsterStatus tag);

} // namespace farlook
