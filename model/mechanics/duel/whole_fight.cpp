#include "model/mechanics/duel/whole_fight.h"

#include "model/mechanics/duel/pack_at_stake.h"

#include <algorithm>

namespace farlook {
namespace {

/// Who is left standing if her pack bursts at its worst. The falls beyond those with no bursting are in doubt.
FightEnd fight_within_bounds(Dice& dice, const Duel& duel, const Duel& worst, long turns) {
    if (dice.playing()) {
        return {worst(dice, turns), false};
    }
    return dice.draw({tr("How the fight ends"), "item-destruction/rule"}, [&] {
        Fraction more_wins;
        Fraction more_falls;
        Fraction falls;
        for (const auto& [end, chance] : dice.explore([&] { return duel(dice, turns); })) {
            more_wins += chance * (end.won ? 1 : 0);
            more_falls -= chance * (end.fell ? 1 : 0);
        }
        Distribution<DuelEnd> ends;
        for (const auto& [end, chance] : dice.explore([&] { return worst(dice, turns); })) {
            ends[{.won = end.won, .fell = end.fell, .called_for_help = end.called_for_help}] += chance;
            more_wins -= chance * (end.won ? 1 : 0);
            falls += chance * (end.fell ? 1 : 0);
        }
        more_falls += falls;
        const Fraction doubt = more_falls > 0 ? Fraction(more_falls / falls) : Fraction();
        Distribution<FightEnd> endings;
        for (const auto& [end, chance] : ends) {
            const Fraction doubtful = end.fell ? Fraction(chance * doubt) : Fraction();
            if (doubtful > 0) {
                endings[{end, true}] = doubtful;
            }
            if (doubtful < chance) {
                endings[{end, false}] = chance - doubtful;
            }
        }
        if (dice.may_round()) {
            dice.admit_error(std::max({more_wins, more_falls, Fraction()}));
        }
        return endings;
    });
}

} // namespace

WholeFight::WholeFight(const Character& her, const Monster& foe, Hour hour, long turns)
    : duel_(her, foe, hour), turns_(turns) {
    if (blows_burst_her_things(duel_.her(), foe)) {
        worst_.emplace(duel_.with_worst_bursting());
    }
}

FightEnd WholeFight::operator()(Dice& dice) const {
    if (!duel_.it_heals()) {
        dice.assume(tr("The hit point that it regains every 20 turns is left out."));
    } else if (dice.playing()) {
        return {at_worst().move_by_move(dice, turns_)};
    }
    std::optional<Bounded<Survivors>> healed_wins; // Worked out for the first win, and the same for all.
    const auto heal_a_win = [&] {
        if (!healed_wins) {
            healed_wins = at_worst().wins_as_it_heals(dice, turns_);
        }
        if (dice.may_round()) {
            dice.admit_error(healed_wins->error);
        }
        return healed_wins->chances;
    };
    return dice.merge({tr("The fight"), "fight/rule"}, [&] {
        FightEnd end = without_healing(dice);
        if (!duel_.it_heals()) {
            return end;
        }
        dice.assume(tr("It starts unhurt and heals a hit point each turn. Only the figures that say so count that."));
        if (end.duel.won) {
            end.as_it_heals = dice.draw({tr("How it ends, counting that it heals"), "fight/regeneration"}, heal_a_win);
        } else {
            end.as_it_heals = end.duel.fell ? Survivors::It : Survivors::Both;
        }
        return end;
    });
}

bool WholeFight::it_changes_shape(Dice& dice, const DuelEnd& end) const {
    return duel_.it_changes_shape(dice, end.turn > 0 ? end.turn : turns_);
}

FightEnd WholeFight::without_healing(Dice& dice) const {
    if (!worst_) {
        return {duel_(dice, turns_)};
    }
    dice.assume(tr("What bursts in your pack is counted at its worst, as if it never ran out."));
    return fight_within_bounds(dice, duel_, *worst_, turns_);
}

} // namespace farlook
