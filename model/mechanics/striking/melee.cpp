#include "model/mechanics/striking/melee.h"

#include "model/chance/cached.h"
#include "model/mechanics/load.h"
#include "model/mechanics/striking/bonuses.h"
#include "model/mechanics/striking/flurry.h"
#include "model/mechanics/striking/melee_checks.h"
#include "model/mechanics/striking/monster_health.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/mechanics/striking/weapon_rolls.h"

#include <algorithm>
#include <utility>

namespace farlook {
namespace setting {
constexpr Setting<bool> fists_have_skill_to_hit{"melee/bare-handed-skill-adds-to-hit"};
constexpr Setting<bool> luck_counts_a_third{"melee/luck-counts-a-third"};
constexpr Setting<bool> paralysis_stops_second{"melee/paralysis-stops-the-second-blow"};
constexpr Setting<bool> cleaver_stirs_first{"melee/cleaver-stirs-the-monster-first"};
constexpr Setting<bool> any_metal_divides{"melee/either-metal-weapon-divides-puddings"};
constexpr Setting<bool> drained_life_rounds_up{"melee/drained-life-rounds-up"};
constexpr Setting<bool> second_outlasts_lance{"melee/second-blow-follows-a-shattered-lance"};
} // namespace setting

namespace {

bool leprechaun_dodges(Dice& dice, const Monster& foe) {
    return foe.species->symbol == 'l' && foe.is(MonsterStatus::Fleeing) && !foe.is(MonsterStatus::Asleep) &&
           !foe.is(MonsterStatus::Paralysed) && !foe.is(MonsterStatus::Confused) && !foe.is(MonsterStatus::Blind) &&
           dice.one_in(7, {tr("It dodges"), "melee/dodge"});
}

} // namespace

Phrase Exchange::describe() const {
    return hits == 0     ? tr("no hit")
           : target.dead ? tr("it dies of %1 damage").arg(target.damage)
                         : tr("%1 damage").arg(target.damage);
}

void keep_for(Tally tally, const Character& her, Exchange& exchange) {
    if (tally == Tally::Cheap) {
        exchange.target.damage = 0;
    } else if (tally == Tally::Dearest) {
        exchange.target.divided = false;
        exchange.backlash.eroded = exchange.backlash.disenchanted = exchange.backlash.stunned = false;
        if (exchange.over || exchange.backlash.fate.over()) {
            exchange = {.target = {.damage = exchange.target.damage}, .backlash = {Fate(her)}, .over = true};
        }
    }
}

SilverRings silver_rings_of(const Character& her) {
    SilverRings rings;
    for (const Possession& item : her.pack()) {
        if (item.worn && item.appearance == "silver ring") {
            (item.hand == Hand::Left ? rings.left : rings.right) = true;
        }
    }
    return rings;
}

Melee::Melee(Character her, const Monster& foe, std::optional<SilverRings> rings)
    : her_(std::move(her)),
      quarry_(her_, foe),
      rings_(rings.value_or(silver_rings_of(her_))),
      one_roll_(her_.game()[setting::one_roll_for_two]) {
    check_melee(her_, foe);
}

bool Melee::strikes_twice(Dice& dice) const {
    if (her_.weapon() != nullptr) {
        return her_.second_weapon() != nullptr;
    }
    const int steps = static_cast<int>(skill_in(her_, bare_hands_skill)) - static_cast<int>(SkillLevel::Basic);
    return steps > 0 && her_.game()[setting::double_punch] && her_.worn(Slot::Shield) == nullptr &&
           dice.chance(steps, 5, {tr("You punch twice"), "melee/second-blow"});
}

Stroke Melee::stroke(int number, bool one_of_two) const {
    return {.weapon = number == 0 ? her_.weapon() : her_.second_weapon(),
            .one_of_two = one_of_two,
            .silver_ring = !one_of_two   ? rings_.left || rings_.right
                           : number == 0 ? rings_.right
                                         : rings_.left};
}

int Melee::plain_highest_hit(const Target& target) const {
    if (is_inside(her_, quarry_.species())) {
        return sure_hit;
    }
    const Game& game = her_.game();
    const int luck = her_.luck();
    const int body = her_.form() != nullptr
                         ? level_of(her_, {her_.form()}) - 3
                         : strength_to_hit(her_) + dexterity_to_hit(her_) + (her_.level() < 3 ? 1 : 0);
    int highest = general_to_hit(her_, quarry_.species()) + quarry_.armor_class() + body +
                  (game[setting::luck_counts_a_third] ? (luck + (luck < 0 ? -2 : 2)) / 3 : luck);
    highest +=
        (target.stunned ? 2 : 0) + (target.fleeing ? 2 : 0) + (target.asleep ? 2 : 0) + (target.paralysed ? 4 : 0);
    if (her_.role_is("monk") && her_.form() == nullptr) {
        const bool unarmed = her_.weapon() == nullptr && her_.worn(Slot::Shield) == nullptr;
        highest += her_.worn(Slot::Suit) != nullptr ? -her_.role().spell_armor : unarmed ? her_.level() / 3 + 2 : 0;
    }
    const int burden = static_cast<int>(encumbrance_of(her_)) - static_cast<int>(Encumbrance::Unencumbered);
    return highest - std::max(2 * burden - 1, 0) - (her_.is(Condition::Trapped) ? 3 : 0);
}

int Melee::highest_hit(Dice& dice, const Target& target, int number) const {
    const Game& game = her_.game();
    int highest = plain_highest_hit(target);
    const Item* weapon = stroke(number, false).weapon;
    if (weapon == nullptr && number == 1) {
        // The game aims a second punch as if with her alternate weapon.
        const auto alternate = std::ranges::find_if(her_.pack(), &Possession::alternate);
        weapon = alternate == her_.pack().end() ? nullptr : &*alternate;
    }
    if (weapon != nullptr || game[setting::fists_have_skill_to_hit]) {
        highest += skill_to_hit(her_, weapon, true);
    }
    return highest + (weapon != nullptr ? roll_weapon_to_hit(dice, game, *weapon, {quarry_.species()}) : 0);
}

Blow Melee::swing(Dice& dice, const Target& target, int number, bool one_of_two) const {
    return strike(dice, her_, quarry_, target, stroke(number, one_of_two),
                  [&] { return number == 1 && one_roll_ ? 20 : highest_hit(dice, target, number); });
}

Blow Melee::swing(Dice& dice, int number, bool one_of_two) const {
    return swing(dice, quarry_.at_first(), number, one_of_two);
}

Blow Melee::whole_attack(Dice& dice) const {
    const bool twice = strikes_twice(dice);
    const auto plain = [&](int number) {
        return dice.merge({tr("The blow"), "blow/damage"}, [&] {
            const Blow blow = swing(dice, number, twice);
            return Blow{.landed = blow.landed, .damage = blow.damage, .slays = blow.slays};
        });
    };
    const Blow first = plain(0);
    if (!twice || first.slays || (one_roll_ && !first.landed)) {
        return first;
    }
    const Blow second = plain(1);
    return second.slays ? second
                        : Blow{.landed = first.landed || second.landed, .damage = first.damage + second.damage};
}

void Melee::stir(Dice& dice, Target& target) const {
    target.asleep = target.asleep && !wakes_when_aimed_at(her_.game());
    target.paralysed = target.paralysed && !dice.one_in(10, {tr("It can move again"), "blow/to-hit"});
}

bool Melee::divides(const Item* weapon) const {
    if (weapon == nullptr || !(quarry_.monster().is("black pudding") || quarry_.monster().is("brown pudding"))) {
        return false;
    }
    const ItemKind& kind = *weapon->kind;
    if (!her_.game()[setting::any_metal_divides]) {
        return weapon->wielded && kind.material == Material::Iron;
    }
    return (kind.material == Material::Iron || kind.material == Material::Metal) && !kind.has(ItemFlag::Ammunition) &&
           !kind.has(ItemFlag::Missile);
}

void Melee::land(Dice& dice, Exchange& exchange, const Blow& blow, const Item* weapon) const {
    Target& target = exchange.target;
    receive(dice, quarry_, target, blow);
    if (blow.drains && passive_attack(quarry_.species()) != nullptr) {
        // The life that she drains matters only against the answer.
        heal(her_, exchange.backlash.fate, (blow.drained + (her_.game()[setting::drained_life_rounds_up] ? 1 : 0)) / 2);
    }
    exchange.hits += blow.landed ? 1 : 0;
    exchange.backlash.shattered = exchange.backlash.shattered || blow.shatters;
    const bool touched = blow.slays || blow.damage > 0;
    exchange.touched = touched || (one_roll_ && exchange.touched);
    if (target.dead) {
        suffer_death_blast(dice, her_, quarry_.species(), exchange.backlash.fate);
    } else if (touched && !target.cancelled && divides(weapon)) {
        quarry_.divide(dice, target);
    }
}

void Melee::answer(Dice& dice, Exchange& exchange, int number) const {
    if (passive_attack(quarry_.species()) == nullptr) {
        return;
    }
    if (one_roll_ && her_.second_weapon() != nullptr && exchange.touched) {
        number = dice.one_in(2, {tr("It is your second weapon that is exposed"), "passive/item"}) ? 1 : 0;
    }
    answer_blow(dice, her_, quarry_, harm_, exchange.target, contact_by_hand(her_, stroke(number, false).weapon),
                exchange.touched, exchange.backlash);
}

void Melee::frighten(Dice& dice, Target& target) const {
    if (!target.dead && !target.fleeing &&
        dice.one_in(25, {tr("It turns to flee if it is badly hurt"), "melee/flight"})) {
        quarry_.reveal(dice, target, target.maximum - 2 * target.hit_points);
        target.fleeing = target.rolled && target.hit_points < target.maximum / 2;
    }
}

Exchange Melee::operator()(Dice& dice, Tally tally) const {
    Exchange end = exchange_blows(dice, tally);
    if (const int survived = std::exchange(end.backlash.answers_survived, 0); survived > 0) {
        harm_.settle(dice, her_, *passive_attack(quarry_.species()), end.target.level, end.backlash.fate, survived);
    }
    return end;
}

Exchange Melee::exchange_blows(Dice& dice, Tally tally) const {
    Exchange start{quarry_.at_first(), {Fate(her_)}};
    if (!aims_true(dice, her_, quarry_.species()) || leprechaun_dodges(dice, quarry_.monster())) {
        return start;
    }
    if (her_.form() != nullptr) {
        return Flurry(dice, *this, tally)(start);
    }
    if (her_.wields_artifact("Cleaver") && !quarry_.monster().holds_her && her_.game()[setting::cleaver_stirs_first]) {
        stir(dice, start.target);
    }
    const bool twice = strikes_twice(dice);
    const auto swung =
        cached<Target, int>(dice, {tr("Your blow"), "blow/damage"},
                            [&](const Target& target, int number) { return swing(dice, target, number, twice); });
    const auto blow = [&](Exchange& exchange, int number) {
        land(dice, exchange, swung(as_struck(dice, quarry_, exchange.target, stroke(number, twice)), number),
             stroke(number, twice).weapon);
    };
    // Each stage is merged with all before it, so that equal states are followed once.
    const auto then = [this, &dice, tally](auto earlier, auto stage) {
        return [this, &dice, tally, earlier, stage] {
            return dice.merge({tr("Your attack"), "melee/rule"}, [&] {
                Exchange exchange = earlier();
                if (!exchange.over && !exchange.backlash.fate.over()) {
                    stage(exchange);
                }
                keep_for(tally, her_, exchange);
                if (exchange.over || exchange.backlash.fate.over()) {
                    exchange = {.target = exchange.target.summary(),
                                .backlash = exchange.backlash,
                                .hits = exchange.hits,
                                .over = true};
                }
                return exchange;
            });
        };
    };
    const auto first = then([&] { return start; },
                            [&](Exchange& exchange) {
                                blow(exchange, 0);
                                if (twice && !one_roll_) {
                                    if (exchange.hits > 0) {
                                        frighten(dice, exchange.target);
                                    }
                                    stir(dice, exchange.target);
                                }
                            });
    const auto last_answer = [&](Exchange& exchange) {
        if (tally != Tally::Dearest && (!twice || one_roll_ || exchange.touched)) {
            answer(dice, exchange, twice && !one_roll_ ? 1 : 0);
        }
        exchange.over = true;
    };
    if (!twice) {
        return then(first, last_answer)();
    }
    const auto answered = then(first, [&](Exchange& exchange) {
        if (!one_roll_) {
            answer(dice, exchange, 0);
            exchange.over = exchange.target.dead || exchange.target.pushed_back ||
                            (exchange.backlash.freezes > 0 && her_.game()[setting::paralysis_stops_second]);
            exchange.touched = false;
            if (tally == Tally::Dearest && !exchange.backlash.fate.over()) {
                // She lives to strike again, which is all that the damage hangs on.
                exchange.backlash.fate = Fate(her_);
            }
        }
    });
    const auto second = then(answered, [&](Exchange& exchange) {
        const bool disarmed = exchange.backlash.shattered && !her_.game()[setting::second_outlasts_lance];
        if (!exchange.target.dead && !exchange.target.pushed_back && !disarmed && (!one_roll_ || exchange.hits > 0)) {
            blow(exchange, 1);
        }
        // All that is still to hang on its maximum is whether a mold has outgrown its level.
        Target& target = exchange.target;
        if (target.rolled && target.maximum <= largest_undivided(target.level)) {
            target.maximum = 0;
        }
    });
    return then(second, last_answer)();
}

} // namespace farlook
