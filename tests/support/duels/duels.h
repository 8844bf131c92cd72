#pragma once

#include "model/chance/race.h"

/// Made-up fights and fires for testing and timing the engine.
namespace farlook::test {

/// She hits on 14 in 20 for 1d8+2 and strikes first; its two blows hit on 12 in 20, for 2d4 and 3d4.
struct Duel {
    int hit_points = 60;
    int monster_hit_points = 30;
    long turns = 50;
    /// In a turn each has a second move so many times in 12.
    int extra_moves = 0;
    int monster_extra_moves = 0;
};

/// The monster is the first side, and she the second. Her summary is how many quarters of her hit points she has.
RaceEnd<bool, int> fight(Dice& dice, const Duel& duel, Precision precision = Precision::ExactIfCheap);

int strike(Dice& dice);
int monster_round(Dice& dice);
int quarters_left(const Duel& duel, int hit_points);

/// The damage, up to her hit points, and whether anything is lost. A third of the things burst, for 1d6 a stack.
std::pair<int, bool> burn_stacks(Dice& dice, std::size_t stacks, int hit_points);

} // namespace farlook::test
