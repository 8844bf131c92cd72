#pragma once

#include "model/mechanics/harm/health.h"

namespace farlook {

// clang-format off
enum class PotionEffect : unsigned char {
    Ghost, Djinni, Wish, Confused, Blinded, Hallucinating, Invisible, SeeInvisible, Levitating, VeryFast,
    MonstersDetected, Sensed, Enlightened, Healed, Aggravated, WokeSleepers, Rose, LostInvisibility, SystemShock,
    Polymorphed, Remade, ChoosesForm, ChoiceKills,
};
// clang-format on

/// What a potion, or its vapor, has done to her. Equal ones merge.
struct Draught {
    explicit Draught(const Character& her) : health(her) {}

    Health health;
    unsigned long effects = 0;
    unsigned long cures = 0;
    Property intrinsic = Property::None; ///< One that she lacked, and now has for good.
    int turns = 0;                       ///< Added to the timer of a condition.
    int helpless_turns = 0;
    int energy = 0; ///< These two are changes.
    int maximum_energy = 0;
    int levels_gained = 0;
    int nutrition = 0;

    void add(PotionEffect effect) { effects |= 1UL << static_cast<unsigned>(effect); }
    bool has(PotionEffect effect) const { return ((effects >> static_cast<unsigned>(effect)) & 1U) != 0; }
    /// If she has it. Condition::Ill stands for food poisoning too.
    void cure(const Character& her, Condition trouble);
    bool cured(Condition trouble) const { return ((cures >> static_cast<unsigned>(trouble)) & 1U) != 0; }
    /// Her body is another, or is about to be, and nothing more is followed.
    bool transformed() const;
    /// Over all six; Strength in steps.
    int attribute_change() const;

    Phrase describe() const { return health.describe(); }
    auto operator<=>(const Draught&) const = default;
};

/// Whether she has that timed trouble. Condition::Ill stands for food poisoning too.
bool suffers_from(const Character& her, Condition trouble);

/// The points that magic can give back. Some games keep one of Strength from a hero who is weak from hunger.
int restorable_points(const Character& her, Attribute attribute);

/// A milky bottle may hold a ghost, and a smoky one a djinni.
struct Bottle {
    enum class Look : unsigned char { Other, Milky, Smoky };

    Look look = Look::Other;
    int released = 0; ///< How many of that occupant the game has made so far.
};

/// She drinks one of the stack. Throws Unsupported for a potion that only a variant has.
Draught quaff(Dice& dice, const Character& her, const Item& potion, const Bottle& bottle = {});

} // namespace farlook
