#include "model/character/states.h"

namespace farlook {

std::span<const Spelling<Condition>> spellings(Condition /*tag*/) {
    using enum Condition;
    static constexpr Spelling<Condition> words[] = {{Blind, "blind"},
                                                    {Confused, "confused"},
                                                    {Deaf, "deaf"},
                                                    {Stunned, "stunned"},
                                                    {Hallucinating, "hallucinating"},
                                                    {Levitating, "levitating"},
                                                    {Flying, "flying"},
                                                    {Riding, "riding"},
                                                    {Stoning, "stoning"},
                                                    {Sliming, "sliming"},
                                                    {Strangled, "strangled"},
                                                    {FoodPoisoned, "food poisoned"},
                                                    {Ill, "ill"},
                                                    {Nauseated, "nauseated"},
                                                    {Lycanthropy, "lycanthropy"},
                                                    {Punished, "punished"},
                                                    {GlowingHands, "glowing hands"},
                                                    {Grabbed, "grabbed"},
                                                    {Held, "held"},
                                                    {Holding, "holding"},
                                                    {OnIce, "on ice"},
                                                    {InLava, "in lava"},
                                                    {Paralyzed, "paralyzed"},
                                                    {Asleep, "asleep"},
                                                    {Unconscious, "unconscious"},
                                                    {SlipperyFingers, "slippery fingers"},
                                                    {Submerged, "submerged"},
                                                    {Tethered, "tethered"},
                                                    {Trapped, "trapped"},
                                                    {WoundedLegs, "wounded legs"}};
    return words;
}

std::span<const Spelling<Hunger>> spellings(Hunger /*tag*/) {
    using enum Hunger;
    static constexpr Spelling<Hunger> words[] = {
        {Satiated, "satiated"}, {NotHungry, "not hungry"}, {Hungry, "hungry"}, {Weak, "weak"}, {Fainting, "fainting"}};
    return words;
}

std::span<const Spelling<Encumbrance>> spellings(Encumbrance /*tag*/) {
    using enum Encumbrance;
    static constexpr Spelling<Encumbrance> words[] = {{Unencumbered, "unencumbered"}, {Burdened, "burdened"},
                                                      {Stressed, "stressed"},         {Strained, "strained"},
                                                      {Overtaxed, "overtaxed"},       {Overloaded, "overloaded"}};
    return words;
}

std::span<const Spelling<MonsterStatus>> spellings(MonsterStatus /*tag*/) {
    using enum MonsterStatus;
    static constexpr Spelling<MonsterStatus> words[] = {
        {Asleep, "asleep"},     {Paralysed, "paralysed"}, {Fleeing, "fleeing"},    {Stunned, "stunned"},
        {Confused, "confused"}, {Blind, "blind"},         {Cancelled, "cancelled"}};
    return words;
}

} // namespace farlook
