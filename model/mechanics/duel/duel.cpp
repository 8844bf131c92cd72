#include "model/mechanics/duel/duel.h"

#include "model/chance/cached.h"
#include "model/mechanics/duel/healing_odds.h"
#include "model/mechanics/harm/worst_bursting.h"
#include "model/mechanics/striking/monster_health.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/text/errors.h"

#include <algorithm>

namespace farlook {
namespace setting {
constexpr Setting<bool> cancelling_fixes_shape{"fight/cancelling-fixes-a-shapeshifter"};
} // namespace setting

Duel::Duel(const Character& her, const Monster& foe, Hour hour)
    : melee_(std::make_shared<const Melee>(her, foe)),
      it_(Mauling(melee_->her(), foe, hour).assailant()),
      pace_(her, *foe.species),
      retaliation_(retaliation_of(it_)) {
    it_.only_wounds = true;
    if (retaliation_.hurts && (it_heals() || summons_demons(it_.species()))) {
        throw Unsupported(tr("Farlook cannot follow a fight with a monster that answers blows, and heals or summons"));
    }
}

DuelEnd Duel::operator()(Dice& dice, long turns) const {
    return retaliation_.hurts ? fight_passive(dice, turns) : fight_apart(dice, turns);
}

Duel Duel::with_worst_bursting() const {
    Duel worst = *this;
    worst.it_.bursting = WorstBursting(her());
    return worst;
}

Bounded<Survivors> Duel::wins_as_it_heals(Dice& dice, long turns) const {
    const Distribution<int> its_points = dice.explore([&] { return pace_.roll_its(dice); });
    const HealingFight fight{
        .turns = turns,
        .pace = pace_,
        .her_movement = {{{points_a_move, Fraction(1)}}, dice.explore([&] { return pace_.roll_hers(dice); })},
        .its_movement = {its_points, its_points},
        .her_hit_points = her().hit_points(),
        .its_hit_points = hit_points_of(her(), it_.foe),
        .attack = dice.explore([&] { return damage_of(melee_->whole_attack(dice)); }),
        .rounds = her_stock(dice).phased};
    return what_healing_makes_of_wins(fight, dice.may_round(), dice.budget());
}

bool Duel::it_changes_shape(Dice& dice, long turn) const {
    return shifts_at_random(it_.species()) && !her().has(Property::ProtectionFromShapeChangers) &&
           !(it_.cancelled() && her().game()[setting::cancelling_fixes_shape]) &&
           dice.at_least_once(turn - 1, 1, 6, {tr("It changes shape"), "fight/shape"});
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
    const bool called = grip.called_for_help || calls_for_help(dice, it_);
    if (taken >= her().hit_points()) {
        return {her().hit_points(), {.called_for_help = called}};
    }
    // A hold matters only to a hug or a wrap.
    const bool holds = after.held && (it_.species().has(AttackKind::Hug) || it_.species().has(DamageKind::Wrap));
    return {taken, {holds, !holds && !after.wear.changed.empty(), called}};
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

DuelEnd Duel::move_by_move(Dice& dice, long turns) const {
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
            its = std::min(its + (it_heals() ? 1 : 0), its_most);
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

DuelEnd Duel::fight_apart(Dice& dice, long turns) const {
    using Wounds = std::pair<int, Grip>; // With the hit points that she has left.
    const auto round =
        cached<Grip>(dice, {tr("Its round"), "mauling/rule"}, [&](const Grip& grip) { return roll_round(dice, grip); });
    const auto attack = cached(dice, {tr("Your attack"), "melee/rule"}, [&] { return melee_->whole_attack(dice); });
    const Side<int> monster{.start = [&] { return roll_hit_points(dice, her(), it_.foe); },
                            .step = [&](int left) { return std::max(left - damage_of(attack()), 0); },
                            .finished = [](int left) { return left == 0; }};
    const Side<Wounds, std::pair<int, bool>> hero{
        .start = [&] { return Wounds(her().hit_points(), {it_.foe.holds_her}); },
        .step =
            [&](const Wounds& now) {
                const Toll toll = round(now.second);
                return toll.first >= now.first ? Wounds(0, {.called_for_help = toll.second.called_for_help})
                                               : Wounds(now.first - toll.first, toll.second);
            },
        .finished = [](const Wounds& now) { return now.first == 0; },
        .summary =
            [&](const Wounds& now) {
                return std::pair(quarters_of(now.first, her().hit_points()), now.second.called_for_help);
            }};
    const auto end = race(dice, {tr("How the fight ends"), "fight/rule"}, turns, clock(dice), monster, hero);
    return {end.finish == Finish::First, end.finish == Finish::Second, end.finish == Finish::OutOfTime ? 0 : end.turn,
            end.second.first, end.second.second};
}

} // namespace farlook
