#include "model/mechanics/duel/pace.h"

namespace farlook {
namespace setting {
constexpr Setting<bool> speeds_round_at_random{"fight/speeds-round-at-random"};
constexpr Setting<bool> spare_move_interrupts{"fight/one-spare-move-interrupts"};
} // namespace setting

Pace::Pace(const Character& her, const Species& species)
    : stride_(her),
      its_speed_(species.speed),
      rounds_at_random_(her.game()[setting::speeds_round_at_random]),
      interrupts_from_(points_a_move + (her.game()[setting::spare_move_interrupts] ? 0 : 1)) {}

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
