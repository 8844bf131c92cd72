#include "model/mechanics/duel/duel.h"

#include "model/chance/cached.h"
#include "model/mechanics/harm/worst_bursting.h"
#include "model/mechanics/striking/monster_health.h"

#include <algorithm>

namespace farlook {

Duel::Duel(const Character& her, const Monster& foe, Hour hour)
    : melee_(std::make_shared<const Melee>(her, foe)),
      it_(Mauling(melee_->her(), foe, hour).assailant()),
      pace_(her, *foe.species),
      retaliation_(retaliation_of(it_)) {
    it_.only_wounds = true;
}

DuelEnd Duel::operator()(Dice& dice, long turns) const {
    return retaliation_.hurts ? fight_passive(dice, turns) : fight_apart(dice, turns);
}

Duel Duel::with_worst_bursting() const {
    Duel worst = *this;
    worst.it_.bursting = WorstBursting(her());
    return worst;
}

Duel::Toll Duel::roll_round(Dice& dice, const Grip& grip) const {
    Mauled before{.fate = Fate(her()), .held = grip.held};
    before.fate.hit_points = boundless_hit_points;
    if (grip.degreased) {
        const Possession& piece = *before.wear.on_torso(her());
        Item bare = piece;
        bare.greased = false;
        before.wear.change(piece, bare);
    }
    const Mauled after = run_attacks(dice, it_, before);
    const int taken = boundless_hit_points - after.fate.hit_points;
    if (taken >= her().hit_points()) {
        return {her().hit_points(), {}};
    }
    // A hold matters only to a hug or a wrap.
    const bool holds = after.held && (it_.species().has(AttackKind::Hug) || it_.species().has(DamageKind::Wrap));
    return {taken, {holds, !holds && !after.wear.changed.empty()}};
}

Clock<Beat> Duel::clock(Dice& dice) const {
    return {.start = [this, &dice] { return pace_.first(dice); },
            .step = [this, &dice](const Beat& beat) { return pace_.next(dice, beat); },
            .cue =
                [](const Beat& beat) {
                    return beat.mover == Mover::Her       ? Cue::StepFirst
                           : beat.mover == Mover::Monster ? Cue::StepSecond
                                                          : Cue::EndTurn;
                }};
}

DuelEnd Duel::fight_apart(Dice& dice, long turns) const {
    using Wounds = std::pair<int, Grip>; // With the hit points that she has left.
    const auto round =
        cached<Grip>(dice, {tr("Its round"), "mauling/rule"}, [&](const Grip& grip) { return roll_round(dice, grip); });
    const auto attack = cached(dice, {tr("Your attack"), "melee/rule"}, [&] { return melee_->whole_attack(dice); });
    const Side<int> monster{.start = [&] { return roll_hit_points(dice, her(), it_.foe); },
                            .step = [&](int left) { return std::max(left - damage_of(attack()), 0); },
                            .finished = [](int left) { return left == 0; }};
    const Side<Wounds, int> hero{
        .start = [&] { return Wounds(her().hit_points(), {it_.foe.holds_her}); },
        .step =
            [&](const Wounds& now) {
                const Toll toll = round(now.second);
                return toll.first >= now.first ? Wounds() : Wounds(now.first - toll.first, toll.second);
            },
        .finished = [](const Wounds& now) { return now.first == 0; },
        .summary = [&](const Wounds& now) { return quarters_of(now.first, her().hit_points()); }};
    const auto end = race(dice, {tr("How the fight ends"), "fight/rule"}, turns, clock(dice), monster, hero);
    return {end.finish == Finish::First, end.finish == Finish::Second, end.finish == Finish::OutOfTime ? 0 : end.turn,
            end.second};
}

} // namespace farlook
