#include "model/mechanics/duel/duel.h"
#include "model/mechanics/duel/passive_odds.h"
#include "model/mechanics/striking/monster_health.h"

#include <algorithm>

namespace farlook {

DuelEnd Duel::move_by_move(Dice& dice, long turns, bool heals) const {
    int hers = her().hit_points();
    const int its_most = roll_hit_points(dice, her(), it_.foe);
    int its = its_most;
    Grip grip{it_.foe.holds_her};
    long turn = 1;
    for (Beat beat = pace_.first(dice); beat.mover != Mover::TurnEnds || turn < turns; beat = pace_.next(dice, beat)) {
        if (beat.mover == Mover::Her) {
            const Blows blows =
                dice.merge({tr("Your attack"), "melee/rule"}, [&] { return roll_blows(dice, *melee_); });
            for (std::size_t number = 0; number < blows.size() && its > 0 && hers > 0; ++number) {
                its -= blows.at(number);
                hers -= retaliation_.answers(blows, number, its > 0) ? roll_answer(dice, it_) : 0;
            }
        } else if (beat.mover == Mover::Monster) {
            const Toll toll = roll_round(dice, grip);
            hers -= toll.first;
            grip = toll.second;
        } else {
            ++turn;
            its = std::min(its + (heals ? 1 : 0), its_most);
        }
        if (its <= 0 || hers <= 0) {
            return {its <= 0, hers <= 0, turn, quarters_of(std::max(hers, 0), her().hit_points()),
                    grip.called_for_help};
        }
    }
    return {.quarters_left = quarters_of(hers, her().hit_points()), .called_for_help = grip.called_for_help};
}

Stock Duel::her_stock(Dice& dice) const {
    Stock stock{{{her().hit_points(), 1}}, dice.explore([&] { return roll_answer(dice, it_); }), {}};
    std::vector<Grip> grips{{it_.foe.holds_her}};
    while (stock.phased.size() < grips.size()) {
        const Grip grip = grips[stock.phased.size()];
        auto& round = stock.phased.emplace_back();
        for (auto& [toll, chance] : dice.explore([&] { return roll_round(dice, grip); })) {
            const auto phase = static_cast<std::size_t>(std::ranges::find(grips, toll.second) - grips.begin());
            if (phase == grips.size()) {
                grips.push_back(toll.second);
            }
            round[{toll.first, phase}] = std::move(chance);
        }
    }
    return stock;
}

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
