#include "model/mechanics/striking/flurry.h"

#include "model/chance/cached.h"
#include "model/mechanics/striking/knockback.h"
#include "model/mechanics/striking/monster_kinds.h"

#include <algorithm>

namespace farlook {
namespace setting {
constexpr Setting<bool> form_aims_once{"form-melee/one-aim-for-all-attacks"};
constexpr Setting<bool> tentacles_give_up{"form-melee/tentacles-give-up-on-the-headless"};
} // namespace setting

Flurry::Flurry(Dice& dice, const Melee& melee, Tally tally)
    : dice_(dice),
      melee_(melee),
      her_(melee.her()),
      form_(*her_.form()),
      quarry_(melee.quarry()),
      tally_(tally),
      of_old_(her_.game()[setting::form_aims_once]) {
    plan();
}

NaturalBlow Flurry::swing(const Target& target, const Move& move, bool silver_ring) const {
    if (move.armed) {
        return {strike(dice_, her_, quarry_, target, {.weapon = move.weapon, .silver_ring = move.silver_ring},
                       [&] { return highest_hit(target, move); })};
    }
    if (move.attack.kind != AttackKind::Hug) {
        const int limit = highest_hit(target, move);
        if (!dice_.chance(limit, 20, {tr("You hit, on %1 or less with a d20").arg(limit), "blow/to-hit"})) {
            return {};
        }
    }
    return land_natural(dice_, her_, quarry_.species(), target, move.attack, silver_ring);
}

void Flurry::take(State& now, const NaturalBlow& made) const {
    Exchange& exchange = now.exchange;
    receive(dice_, quarry_, exchange.target, made.blow);
    exchange.touched = made.felt;
    exchange.target.paralysed = exchange.target.paralysed || (made.paralyses && !exchange.target.dead);
    if (exchange.target.dead) {
        suffer_death_blast(dice_, her_, quarry_.species(), exchange.backlash.fate);
    }
}

void Flurry::strike_armed(State& now, const Swing& swung) const {
    const std::size_t index = now.stage / 2;
    const Move& move = moves_[index];
    Exchange& exchange = now.exchange;
    Target& target = exchange.target;
    now.skipped = !of_old_ && move.after_weapon && now.last_felt && move.weapon != nullptr &&
                  move.weapon->kind->has(ItemFlag::TwoHanded);
    now.left_hand = !now.left_hand;
    if (now.skipped) {
        return;
    }
    const Blow blow = swung(as_struck(dice_, quarry_, target, {move.weapon}), index, false).blow;
    melee_.land(dice_, exchange, blow, move.weapon);
    const Item* second = her_.second_weapon();
    if (of_old_ && blow.landed && second != nullptr && !target.dead && !target.pushed_back) {
        melee_.land(dice_, exchange, melee_.swing(dice_, target.stance(), 1, true), second);
    }
    if (!of_old_ && index + 1 < moves_.size()) {
        melee_.stir(dice_, target);
        if (blow.landed) {
            melee_.frighten(dice_, target);
        }
    }
    exchange.over = target.pushed_back;
    if (exchange.touched && !target.dead && !exchange.over && move.attack.damage != DamageKind::Physical &&
        move.attack.damage != DamageKind::MagicSpell) {
        take(now, dice_.merge({tr("The blow"), "form-melee/damage"},
                              [&] { return natural_effect(dice_, her_, quarry_.species(), target, move.attack, 0); }));
    }
}

void Flurry::strike_naturally(State& now, const Swing& swung) const {
    const std::size_t index = now.stage / 2;
    const AttackKind kind = moves_[index].attack.kind;
    Exchange& exchange = now.exchange;
    if (kind == AttackKind::Breath || kind == AttackKind::Spit || kind == AttackKind::Gaze) {
        return;
    }
    if (kind == AttackKind::Hug && (is_sticky(quarry_.species()) || !(now.holds || now.both_felt))) {
        now.skipped = !of_old_ && is_sticky(quarry_.species());
        return;
    }
    const SilverRings& rings = melee_.rings_;
    const bool by_hand = kind == AttackKind::Claw || kind == AttackKind::Touch;
    const bool one_hand = std::ranges::count_if(form_.attacks, [](const Attack& attack) {
                              return attack.kind == AttackKind::Weapon || attack.kind == AttackKind::Claw ||
                                     attack.kind == AttackKind::Touch;
                          }) == 1;
    const bool silver = one_hand ? rings.left || rings.right : now.left_hand ? rings.right : rings.left;
    const NaturalBlow made = swung(exchange.target.stance(), index, silver);
    if (!of_old_ && kind != AttackKind::Hug) {
        melee_.stir(dice_, exchange.target);
    }
    take(now, made);
    exchange.hits += made.blow.landed ? 1 : 0;
    now.left_hand = now.left_hand != (by_hand && made.blow.landed);
    now.holds = now.holds || (kind == AttackKind::Hug && made.felt);
}

void Flurry::answer(State& now) const {
    const std::size_t index = now.stage / 2;
    const Move& move = moves_[index];
    Exchange& exchange = now.exchange;
    const bool felt = exchange.touched;
    if (!now.skipped && passive_attack(quarry_.species()) != nullptr) {
        answer_blow(dice_, her_, quarry_, melee_.harm_, exchange.target, contact_of(move), felt, exchange.backlash);
    }
    const Item* weapon = move.armed || move.after_weapon ? her_.weapon() : nullptr;
    const bool gives_up = felt && move.attack.damage == DamageKind::DrainIntelligence &&
                          quarry_.monster().has(Trait::Headless) && her_.game()[setting::tentacles_give_up];
    const bool drops = move.weapon != nullptr && !move.weapon->wielded && move.weapon->cursed() && !now.skipped;
    exchange.over = index + 1 == moves_.size() || exchange.target.dead || exchange.backlash.freezes > 0 || gives_up ||
                    drops ||
                    (felt && move.attack.damage == DamageKind::Physical &&
                     may_knock_back(her_.game(), form_, move.attack.kind, weapon, quarry_.species()) &&
                     dice_.one_in(knockback_rarity(weapon), {tr("You knock it back"), "mauling/knockback"}));
    const bool follows =
        form_.has(AttackKind::Hug) || (her_.weapon() != nullptr && her_.weapon()->kind->has(ItemFlag::TwoHanded));
    now.both_felt = felt && now.last_felt;
    now.last_felt = felt && follows;
    now.skipped = exchange.touched = false;
}

Exchange Flurry::operator()(const Exchange& start) const {
    const Why why{tr("Your attack"), "form-melee/rule"};
    const Swing swung = cached<Target, std::size_t, bool>(
        dice_, {tr("Your blow"), "form-melee/damage"},
        [&](const Target& target, std::size_t index, bool silver) { return swing(target, moves_[index], silver); });
    const auto step = [&](State now) {
        if (now.stage % 2 == 1) {
            answer(now);
        } else if (moves_[now.stage / 2].armed) {
            strike_armed(now, swung);
        } else {
            strike_naturally(now, swung);
        }
        ++now.stage;
        now.left_hand = now.left_hand || melee_.rings_.left == melee_.rings_.right;
        Exchange& exchange = now.exchange;
        exchange.hits = tally_ == Tally::Dearest ? 0 : exchange.hits;
        keep_for(tally_, her_, exchange);
        if (exchange.over || exchange.backlash.fate.over()) {
            return State{{.target = exchange.target.summary(),
                          .backlash = exchange.backlash,
                          .hits = exchange.hits,
                          .over = true}};
        }
        return now;
    };
    const auto finished = [](const State& now) { return now.exchange.over; };
    return dice_.repeat(State{start}, 2 * static_cast<long>(moves_.size()), why, finished, step).exchange;
}

} // namespace farlook
