#include "tests/support/duels/duels.h"

#include "model/chance/cached.h"
#include "model/chance/fold.h"

#include <algorithm>

namespace farlook::test {
namespace {

enum class Move { Hers, HerSecond, Its, ItsSecond, None };

Move after(Dice& dice, const Duel& duel, Move move) {
    switch (move) {
    case Move::Hers:
        return dice.chance(duel.extra_moves, 12, {}) ? Move::HerSecond : Move::Its;
    case Move::HerSecond:
        return Move::Its;
    case Move::Its:
        return dice.chance(duel.monster_extra_moves, 12, {}) ? Move::ItsSecond : Move::None;
    case Move::ItsSecond:
        return Move::None;
    default:
        return Move::Hers;
    }
}

int wounded(int hit_points, int damage) {
    return std::max(hit_points - damage, 0);
}

bool is_dead(int hit_points) {
    return hit_points == 0;
}

} // namespace

int strike(Dice& dice) {
    return dice.chance(14, 20, {}) ? dice.total(1, 8, {}) + 2 : 0;
}

int monster_round(Dice& dice) {
    const int first = dice.chance(12, 20, {}) ? dice.total(2, 4, {}) : 0;
    return first + (dice.chance(12, 20, {}) ? dice.total(3, 4, {}) : 0);
}

int quarters_left(const Duel& duel, int hit_points) {
    return (4 * hit_points + duel.hit_points - 1) / duel.hit_points;
}

RaceEnd<bool, int> fight(Dice& dice, const Duel& duel, Precision precision) {
    const auto blow = cached(dice, {}, [&] { return strike(dice); });
    const auto round = cached(dice, {}, [&] { return monster_round(dice); });
    const Clock<Move> clock{
        .start = [] { return Move::Hers; },
        .step = [&](Move move) { return after(dice, duel, move); },
        .cue =
            [](Move move) {
                return move == Move::None ? Cue::EndTurn : move < Move::Its ? Cue::StepFirst : Cue::StepSecond;
            }};
    const Side<int> monster{.start = [&] { return duel.monster_hit_points; },
                            .step = [&](int left) { return wounded(left, blow()); },
                            .finished = is_dead};
    const Side<int, int> hero{.start = [&] { return duel.hit_points; },
                              .step = [&](int left) { return wounded(left, round()); },
                              .finished = is_dead,
                              .summary = [&](int left) { return quarters_left(duel, left); }};
    return race(dice, {}, duel.turns, clock, monster, hero, precision);
}

std::pair<int, bool> burn_stacks(Dice& dice, std::size_t stacks, int hit_points) {
    using Burnt = std::pair<int, bool>;
    const Fold<Burnt, int> fire{
        .start = {0, false},
        .parts = stacks,
        .roll =
            [&](std::size_t stack, bool) {
                return dice.at_least_once(1 + static_cast<long>(stack % 3), 1, 3, {}) ? dice.total(1, 6, {}) : 0;
            },
        .apply =
            [&](const Burnt& burnt, int damage) {
                return Burnt{std::min(burnt.first + damage, hit_points), burnt.second || damage > 0};
            },
        .finished = [&](const Burnt& burnt) { return burnt.first == hit_points; }};
    return fold(dice, {}, fire);
}

} // namespace farlook::test
