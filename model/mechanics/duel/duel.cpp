#include "model/mechanics/duel/duel.h"

#include "model/chance/cached.h"
#include "model/chance/race.h"
#include "model/mechanics/striking/monster_health.h"

#include <algorithm>

namespace farlook {
Duel::Duel(const Character& her, const Monster& foe, Hour hour)
    : melee_(std::make_shared<const Melee>(her, foe)),
      it_(Mauling(melee_->her(), foe, hour).assailant()),
      pace_(her, *foe.species),
      retaliation_(retaliation_of(*melee_, it_)) {
    it_.only_wounds = true;
}

DuelEnd Duel::operator()(Dice& dice, long turns) const {
    // No fight is refused for work, so a long one is allowed more, in proportion to its size. Following both sides'
    // hit points together takes memory too, so punches get a fixed allowance and two weapons none.
    constexpr long units_a_point_and_turn = 10'000;
    if (!retaliation_.blows_differ) {
        dice.budget().spend(-units_a_point_and_turn * her().hit_points() * turns);
    } else if (her().weapon() == nullptr) {
        dice.budget().spend(-Budget::usual);
    }
    return retaliation_.hurts ? fight_passive(dice, turns) : fight_apart(dice, turns);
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
                            .finished = [](int left) { return left == 0; }};
    const Side<Wounds, int> hero{.start = [&] { return Wounds{her().hit_points(), it_.foe.holds_her}; },
                                 .step = round,
                                 .finished = [](const Wounds& now) { return now.hit_points == 0; },
                                 .summary = [&](const Wounds& now) { return quarters_of(now.hit_points); }};
    const auto end = race(dice, {tr("How the fight ends"), "fight/rule"}, turns, clock, monster, hero);
    return {end.finish == Finish::First, end.finish == Finish::Second, end.finish == Finish::OutOfTime ? 0 : end.turn,
            end.second};
}

} // namespace farlook
