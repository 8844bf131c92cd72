#include "model/mechanics/duel/duel.h"
#include "model/mechanics/duel/passive_odds.h"
#include "model/mechanics/striking/monster_health.h"

namespace farlook {

DuelEnd Duel::fight_passive(Dice& dice, long turns) const {
    if (dice.playing()) {
        return move_by_move(dice, turns);
    }
    return dice.draw({tr("How the fight ends"), "fight/rule"}, [&] {
        const Clock<Beat> moves = clock(dice);
        Numbering<Beat> beats;
        const chain::Schedule schedule(chain::numbered(dice, moves, beats), turns);
        const PassiveFight fight{turns,
                                 schedule,
                                 retaliation_,
                                 dice.explore([&] { return roll_blows(dice, *melee_); }),
                                 dice.explore([&] { return roll_hit_points(dice, her(), it_.foe); }),
                                 her_stock(dice)};
        Bounded<DuelEnd> odds = odds_of(fight, dice.may_round(), dice.budget());
        dice.admit_error(odds.error);
        return std::move(odds.chances);
    });
}

} // namespace farlook
