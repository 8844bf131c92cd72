#include "model/chance/cached.h"
#include "model/chance/race.h"
#include "model/mechanics/duel/duel.h"
#include "model/mechanics/striking/monster_health.h"

#include <algorithm>
#include <optional>

namespace farlook {

DuelEnd Duel::fight_passive(Dice& dice, long turns) const {
    // Her move has a state for each stage, so that the ways through it add and do not multiply.
    enum class Stage : unsigned char { Ready, Touched, Splashed, Missed, Done };
    struct Instant {
        Beat beat;
        Stage stage = Stage::Ready;
        Wounds wounds;
        int its_hit_points = 1; ///< Followed here only if her blows differ, and otherwise as a side.
        bool second_to_come = false;
        bool is_second = false;

        auto operator<=>(const Instant&) const = default;
    };
    const bool twice = retaliation_.twice;
    const bool together = retaliation_.blows_differ;
    // Otherwise a miss is answered as a hit is, and the clock need not tell them apart.
    const bool touch_matters = retaliation_.splashes || twice;

    const Round round = round_of(dice);
    const Why yours{tr("Your attack"), "melee/rule"};
    const auto blow = cached<int, bool>(dice, yours, [&](int number, bool one_of_two) {
        return twice ? melee_->swing(dice, number, one_of_two) : melee_->whole_attack(dice);
    });
    const auto lands =
        cached<int, bool>(dice, yours, [&](int number, bool one_of_two) { return touches(blow(number, one_of_two)); });
    const auto cued_blow = cached(dice, yours, [&] {
        return dice.reroll(yours, [&] {
            const Blow made = blow(0, twice);
            return touches(made) || !touch_matters ? std::optional(made) : std::nullopt;
        });
    });
    const auto strike = [&](Instant& now) {
        now.is_second = now.second_to_come;
        now.second_to_come = twice && !now.is_second && melee_->strikes_twice(dice);
        const int number = now.is_second ? 1 : 0;
        const bool one_of_two = now.is_second || now.second_to_come;
        bool touched = true;
        if (together) {
            const Blow made = blow(number, one_of_two);
            now.its_hit_points = after_blow(now.its_hit_points, made);
            touched = touches(made);
        } else if (touch_matters) {
            touched = lands(number, one_of_two);
        }
        now.stage = touched ? Stage::Touched : now.is_second ? Stage::Done : Stage::Missed;
    };
    const auto step = [&](Instant now) {
        if (now.beat.mover == Mover::TurnEnds || (now.stage == Stage::Done && !now.second_to_come)) {
            return Instant{pace_.next(dice, now.beat), Stage::Ready, now.wounds, now.its_hit_points};
        }
        int damage = 0;
        if (now.beat.mover == Mover::Monster) {
            now.wounds = round(now.wounds);
            now.stage = Stage::Done;
        } else if (now.stage == Stage::Ready || now.stage == Stage::Done) {
            strike(now);
        } else if (now.stage == Stage::Touched) {
            damage = roll_splash_damage(dice, her(), it_.species(), it_.level, true);
            now.stage = Stage::Splashed;
        } else {
            if (!it_.cancelled() && now.its_hit_points > 0) {
                damage = roll_aura_damage(dice, her(), it_.species(), it_.level);
            }
            now.stage = Stage::Done;
        }
        now.wounds.hit_points = std::max(now.wounds.hit_points - damage, 0);
        return now;
    };
    const auto cue = [&](const Instant& now) {
        if (now.stage == Stage::Done && (now.wounds.hit_points == 0 || now.its_hit_points == 0)) {
            return Cue::Stop;
        }
        if (now.beat.mover == Mover::TurnEnds) {
            return Cue::EndTurn;
        }
        return now.stage == Stage::Splashed && !together ? Cue::StepFirst : Cue::Nothing;
    };
    const auto its_start = [&](bool here) { return here ? roll_hit_points(dice, her(), it_.foe) : 1; };
    const Wounds unhurt{her().hit_points(), it_.foe.holds_her};
    const Clock<Instant, std::pair<int, bool>> clock{
        .start = [&] { return Instant{pace_.first(dice), Stage::Ready, unhurt, its_start(together)}; },
        .step = step,
        .cue = cue,
        .summary =
            [&](const Instant& now) { return std::pair(quarters_of(now.wounds.hit_points), now.its_hit_points == 0); }};
    const Side<int> monster{.start = [&] { return its_start(!together); },
                            .step = [&](int left) { return together ? left : after_blow(left, cued_blow()); },
                            .finished = [](int left) { return left == 0; }};
    const auto end = race(dice, {tr("How the fight ends"), "fight/rule"}, turns, clock, monster, no_side());
    const auto [quarters, slain] = end.clock;
    return {slain || end.finish == Finish::First, quarters == 0, end.finish == Finish::OutOfTime ? 0 : end.turn,
            quarters};
}

} // namespace farlook
