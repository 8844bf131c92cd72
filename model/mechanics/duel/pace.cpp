#include "model/mechanics/duel/pace.h"

#include "model/mechanics/load.h"

namespace farlook {
namespace setting {
constexpr Setting<bool> speeds_round_at_random{"fight/speeds-round-at-random"};
constexpr Setting<bool> speed_gives_whole_moves{"fight/speed-gives-whole-moves"};
constexpr Setting<bool> spare_move_interrupts{"fight/one-spare-move-interrupts"};
} // namespace setting

namespace {

int eighths_lost_to(Encumbrance encumbrance) {
    switch (encumbrance) {
    case Encumbrance::Burdened:
        return 2;
    case Encumbrance::Stressed:
        return 4;
    case Encumbrance::Strained:
        return 6;
    case Encumbrance::Overtaxed:
        return 7;
    default:
        return 0;
    }
}

} // namespace

Pace::Pace(const Character& her, const Species& species)
    : speed_(her.form() != nullptr ? her.form()->speed : points_a_move),
      its_speed_(species.speed),
      very_fast_(her.has(Property::VeryFastSpeed) || her.has_from_gear(Property::Speed)),
      fast_(!very_fast_ && her.has(Property::Speed)),
      eighths_lost_(eighths_lost_to(encumbrance_of(her))),
      rounds_at_random_(her.game()[setting::speeds_round_at_random]),
      whole_moves_(her.game()[setting::speed_gives_whole_moves]),
      interrupts_from_(points_a_move + (her.game()[setting::spare_move_interrupts] ? 0 : 1)) {}

int Pace::roll_hers(Dice& dice) const {
    int points = speed_;
    if (very_fast_ || fast_) {
        const Why why{tr("Your speed gives you more movement"), "fight/her-speed"};
        if (whole_moves_) {
            points += dice.chance(very_fast_ ? 2 : 1, 3, why) ? points_a_move : 0;
        } else {
            const int halves = (very_fast_ ? 1 : 0) + (dice.chance(very_fast_ ? 1 : 2, 3, why) ? 1 : 0);
            points += halves * points_a_move / 2;
        }
    }
    return points - points * eighths_lost_ / 8;
}

int Pace::roll_its(Dice& dice) const {
    const Why why{tr("Its speed gives it one more move"), "fight/its-speed"};
    if (!rounds_at_random_) {
        dice.note({{}, why.source});
        return its_speed_;
    }
    const int spare = its_speed_ % points_a_move;
    return its_speed_ - spare + (dice.chance(spare, points_a_move, why) ? points_a_move : 0);
}

Beat Pace::first(Dice& dice) const {
    return {Mover::Her, 0, roll_its(dice)};
}

Beat Pace::next(Dice& dice, const Beat& beat) const {
    Beat supplied = beat;
    if (beat.mover == Mover::TurnEnds) {
        supplied.its += roll_its(dice);
        supplied.hers += roll_hers(dice);
    }
    return after(supplied);
}

std::vector<Mover> Pace::order(int hers, int its) const {
    std::vector<Mover> movers;
    for (Beat beat = after({Mover::TurnEnds, hers, its}); beat.mover != Mover::TurnEnds; beat = after(beat)) {
        movers.push_back(beat.mover);
    }
    return movers;
}

Beat Pace::after(const Beat& beat) const {
    const auto [mover, hers, its] = beat;
    const bool she_is_first =
        mover == Mover::TurnEnds ? hers >= points_a_move : mover == Mover::Monster && hers >= interrupts_from_;
    if (its >= points_a_move && !she_is_first) {
        return {Mover::Monster, hers, its - points_a_move};
    }
    return hers >= points_a_move ? Beat{Mover::Her, hers - points_a_move, its} : Beat{Mover::TurnEnds, hers, its};
}

} // namespace farlook
