#include "model/mechanics/duel/duel.h"

#include "model/chance/cached.h"
#include "model/chance/race.h"
#include "model/mechanics/striking/monster_health.h"
#include "model/mechanics/striking/monster_kinds.h"

#include <algorithm>
#include <optional>

namespace farlook {
namespace setting {
constexpr Setting<bool> one_answer_to_two_weapons{"melee/one-roll-lands-both-weapons"};
} // namespace setting

namespace {

Why duel_why() {
    return {tr("How the fight ends"), "fight/rule"};
}

int after_blow(int hit_points, const Blow& blow) {
    return blow.slays ? 0 : std::max(hit_points - blow.damage, 0);
}

bool touches(const Blow& blow) {
    return blow.slays || blow.damage > 0;
}

bool has_fallen(int hit_points) {
    return hit_points == 0;
}

} // namespace

Duel::Duel(const Character& her, const Monster& foe, Hour hour)
    : melee_(std::make_shared<const Melee>(her, foe)),
      it_(Mauling(melee_->her(), foe, hour).assailant()),
      pace_(her, *foe.species) {
    it_.only_wounds = true;
    Budget budget;
    Dice dice(budget);
    const auto harms = dice.explore([&] {
        return roll_splash_damage(dice, her, *foe.species, it_.level, true) > 0 ||
               (!it_.cancelled() && roll_aura_damage(dice, her, *foe.species, it_.level) > 0);
    });
    hurts_back_ = harms.contains(true);
    can_touch_ = hurts_back_ && dice.explore([&] { return touches(melee_->whole_attack(dice)); }).contains(true);
    answers_twice_ = !her.game()[setting::one_answer_to_two_weapons] &&
                     dice.explore([&] { return melee_->strikes_twice(dice); }).contains(true);
}

DuelEnd Duel::operator()(Dice& dice, long turns) const {
    return hurts_back_ ? fight_passive(dice, turns) : fight_apart(dice, turns);
}

int Duel::quarters_of(int hit_points) const {
    const int start = her().hit_points();
    return hit_points == start ? 5 : (4 * hit_points + start - 1) / start;
}

Duel::Round Duel::round_of(Dice& dice) const {
    // The result's hit points are those that it takes.
    const auto toll =
        cached<bool, bool>(dice, {tr("Its round"), "mauling/rule"}, [this, &dice](bool held, bool degreased) {
            Mauled before{.fate = Fate(her()), .held = held};
            before.fate.hit_points = boundless_hit_points;
            if (degreased) {
                const Possession& piece = *before.wear.on_torso(her());
                Item bare = piece;
                bare.greased = false;
                before.wear.change(piece, bare);
            }
            const Mauled after = run_attacks(dice, it_, before);
            const int taken = std::min(boundless_hit_points - after.fate.hit_points, her().hit_points());
            // A hold matters only to a hug or a wrap.
            const bool holds =
                after.held && (it_.species().has(AttackKind::Hug) || it_.species().has(DamageKind::Wrap));
            return Wounds{taken, holds, !holds && !after.wear.changed.empty()};
        });
    return [toll](const Wounds& now) {
        const Wounds taken = toll(now.held, now.degreased);
        return taken.hit_points >= now.hit_points
                   ? Wounds()
                   : Wounds{now.hit_points - taken.hit_points, taken.held, taken.degreased};
    };
}

DuelEnd Duel::fight_apart(Dice& dice, long turns) const {
    const Round round = round_of(dice);
    const auto attack = cached(dice, {tr("Your attack"), "melee/rule"}, [&] { return melee_->whole_attack(dice); });
    const Clock<Beat> clock{.start = [&] { return pace_.first(dice); },
                            .step = [&](const Beat& beat) { return pace_.next(dice, beat); },
                            .cue =
                                [](const Beat& beat) {
                                    return beat.mover == Mover::Her       ? Cue::StepFirst
                                           : beat.mover == Mover::Monster ? Cue::StepSecond
                                                                          : Cue::EndTurn;
                                }};
    const Side<int> monster{.start = [&] { return roll_hit_points(dice, her(), it_.foe); },
                            .step = [&](int left) { return after_blow(left, attack()); },
                            .finished = has_fallen};
    const Side<Wounds, int> hero{.start = [&] { return Wounds{her().hit_points(), it_.foe.holds_her}; },
                                 .step = round,
                                 .finished = [](const Wounds& now) { return has_fallen(now.hit_points); },
                                 .summary = [&](const Wounds& now) { return quarters_of(now.hit_points); }};
    const auto end = race(dice, duel_why(), turns, clock, monster, hero);
    return {end.finish == Finish::First, end.finish == Finish::Second, end.finish == Finish::OutOfTime ? 0 : end.turn,
            end.second};
}

DuelEnd Duel::fight_passive(Dice& dice, long turns) const {
    // Her move has a state for each stage, so that the ways through it add and do not multiply.
    enum class Stage : unsigned char { Ready, Touched, Splashed, Missed, Done };
    struct Instant {
        Beat beat;
        Stage stage = Stage::Ready;
        Wounds wounds;
        /// With two blows that are each answered, its hit points are followed here, and not as a side.
        int its_hit_points = 1;
        bool second_to_come = false;
        bool is_second = false;

        auto operator<=>(const Instant&) const = default;
    };
    const Round round = round_of(dice);
    const Why yours{tr("Your attack"), "melee/rule"};
    const auto attack = cached(dice, yours, [&] { return melee_->whole_attack(dice); });
    const auto lands = cached(dice, yours, [&] { return touches(attack()); });
    const auto landed = cached(dice, yours, [&] {
        return dice.reroll(yours, [&] {
            const Blow blow = attack();
            return touches(blow) ? std::optional(blow) : std::nullopt;
        });
    });
    const auto swing =
        cached<int, bool>(dice, yours, [&](int number, bool twice) { return melee_->swing(dice, number, twice); });
    const auto wound = [](Instant& now, int damage) {
        now.wounds.hit_points = std::max(now.wounds.hit_points - damage, 0);
    };
    const auto strike = [&](Instant& now) {
        bool touched = false;
        if (answers_twice_) {
            now.is_second = now.second_to_come;
            now.second_to_come = !now.is_second && melee_->strikes_twice(dice);
            const Blow blow = swing(now.is_second ? 1 : 0, now.is_second || now.second_to_come);
            now.its_hit_points = after_blow(now.its_hit_points, blow);
            touched = touches(blow);
        } else {
            touched = lands();
        }
        now.stage = touched ? Stage::Touched : now.is_second ? Stage::Done : Stage::Missed;
    };
    const auto is_over = [](const Instant& now) {
        return (has_fallen(now.wounds.hit_points) || has_fallen(now.its_hit_points)) && now.stage == Stage::Done;
    };
    const auto step = [&](Instant now) {
        if (now.beat.mover == Mover::TurnEnds || (now.stage == Stage::Done && !now.second_to_come)) {
            return Instant{pace_.next(dice, now.beat), Stage::Ready, now.wounds, now.its_hit_points};
        }
        if (now.beat.mover == Mover::Monster) {
            now.wounds = round(now.wounds);
            now.stage = Stage::Done;
        } else if (now.stage == Stage::Ready || now.stage == Stage::Done) {
            strike(now);
        } else if (now.stage == Stage::Touched) {
            wound(now, roll_splash_damage(dice, her(), it_.species(), it_.level, true));
            now.stage = Stage::Splashed;
        } else {
            if (!it_.cancelled() && !has_fallen(now.its_hit_points)) {
                wound(now, roll_aura_damage(dice, her(), it_.species(), it_.level));
            }
            now.stage = Stage::Done;
        }
        return now;
    };
    const auto roll_its_hit_points = [&] { return roll_hit_points(dice, her(), it_.foe); };
    const Clock<Instant, std::pair<int, bool>> clock{
        .start =
            [&] {
                return Instant{pace_.first(dice),
                               Stage::Ready,
                               {her().hit_points(), it_.foe.holds_her},
                               answers_twice_ ? roll_its_hit_points() : 1};
            },
        .step = step,
        .cue =
            [&](const Instant& now) {
                return is_over(now)                                      ? Cue::Stop
                       : now.beat.mover == Mover::TurnEnds               ? Cue::EndTurn
                       : now.stage == Stage::Splashed && !answers_twice_ ? Cue::StepFirst
                                                                         : Cue::Nothing;
            },
        .summary =
            [&](const Instant& now) {
                return std::pair(quarters_of(now.wounds.hit_points), has_fallen(now.its_hit_points));
            }};
    const Side<int> monster{.start = [&] { return answers_twice_ ? 1 : roll_its_hit_points(); },
                            .step = [&](int left) { return can_touch_ ? after_blow(left, landed()) : left; },
                            .finished = has_fallen};
    const auto end = race(dice, duel_why(), turns, clock, monster, no_side());
    const auto [quarters, slain] = end.clock;
    return {slain || end.finish == Finish::First, quarters == 0, end.finish == Finish::OutOfTime ? 0 : end.turn,
            quarters};
}

} // namespace farlook
