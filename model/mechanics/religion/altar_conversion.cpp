#include "model/mechanics/religion/altar_conversion.h"

#include "model/mechanics/rolls.h"

namespace farlook {

AltarContest contest_altar(Dice& dice, const Character& her, Standing& standing, int turn) {
    if (standing.record < 0) {
        dice.note({tr("With a negative alignment record, the other god takes your allegiance"), "convert-altar/hero"});
        standing.change_luck(-3);
        return {.hero_converted = true};
    }
    const int level = her.level();
    AltarContest contest;
    contest.converted = dice.chance(level + 2, level + 8, {tr("Your god wins the altar"), "convert-altar/rule"});
    standing.change_luck(contest.converted ? 1 : -1);
    const int highest = highest_record(turn);
    const int unnoticed = contest.converted ? 3 * highest / 4 : 7 * highest / 8;
    const int luck = standing.own_luck + her.item_luck();
    contest.minion = standing.record > 0 &&
                     !luck_roll_below(dice, her.game(), level, luck, 7,
                                      {tr("You are too slight for the other god's notice"), "convert-altar/minion"}) &&
                     dice.chance(standing.record - unnoticed, standing.record,
                                 {tr("Your piety provokes a minion"), "convert-altar/minion"});
    return contest;
}

} // namespace farlook
