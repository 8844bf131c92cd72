#include "model/mechanics/striking/volley.h"

#include "model/chance/cached.h"
#include "model/mechanics/harm/item_destruction.h"
#include "model/mechanics/load.h"
#include "model/mechanics/striking/artifact_blow.h"
#include "model/mechanics/striking/bonuses.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/throwing.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/mechanics/striking/weapon_rolls.h"

#include <algorithm>

namespace farlook {
namespace setting {
constexpr Setting<bool> missiles_fly_through_shades{"throwing/missiles-fly-through-shades"};
} // namespace setting

namespace {

/// The chance that a volley has exactly so many missiles, given that it has at least so many.
Fraction chance_to_end(const Distribution<int>& lengths, int shots) {
    Fraction at_least;
    for (auto length = lengths.lower_bound(shots); length != lengths.end(); ++length) {
        at_least += length->second;
    }
    return lengths.contains(shots) ? Fraction(lengths.at(shots) / at_least) : Fraction();
}

} // namespace

Phrase Flight::describe() const {
    return tr("%1 of %2 hit, for %3 damage").arg(hits).arg(shots).arg(target.damage);
}

Volley::Volley(Character her, const Monster& foe, const Item& stack, int distance)
    : her_(std::move(her)),
      quarry_(her_, foe),
      stack_(stack),
      in_range_(distance <= reach_of(her_, stack).range || is_inside(her_, *foe.species)),
      distance_(distance + reach_of(her_, stack).recoil) {}

bool Volley::slips(Dice& dice, Flight& flight) const {
    const bool can_slip =
        stack_.greased ||
        (stack_.cursed() && (is_shot_from(*stack_.kind, her_.weapon()) || is_throwing_weapon(*stack_.kind)));
    if (!can_slip || flight.way == Flight::Way::Down || !dice.one_in(7, {tr("It slips"), "throwing/slip"})) {
        return false;
    }
    flight.way = dice.pick<Flight::Way>({{1, Flight::Way::AtIt, tr("at the monster")},
                                         {7, Flight::Way::Astray, tr("astray")},
                                         {1, Flight::Way::Down, tr("straight down")}},
                                        {tr("Where it goes"), "throwing/slip"});
    return true;
}

int Volley::highest_hit(Dice& dice, const Target& target) const {
    const Game& game = her_.game();
    const Species& species = quarry_.species();
    if (is_inside(her_, species)) {
        return sure_hit;
    }
    const Item* wielded = her_.weapon();
    int highest = general_to_hit(her_, species) - 1 + her_.luck() + quarry_.armor_class() + dexterity_to_hit(her_) +
                  std::max(3 - distance_, -4) + size_number(species) - 2 + (target.asleep ? 2 : 0) +
                  (target.paralysed || species.speed == 0 ? 4 : 0);
    if (wielded != nullptr && wielded->kind->has(ItemFlag::Launcher) && wielded->kind->skill == "bow") {
        highest -= her_.wears("gauntlets of power") ? 2 : her_.wears("gauntlets of fumbling") ? 3 : 0;
    }
    highest += roll_weapon_to_hit(dice, game, stack_, {species});
    if (!stack_.kind->has(ItemFlag::Ammunition)) {
        return highest + (is_throwing_weapon(*stack_.kind) ? 2 : -2) + skill_to_hit(her_, &stack_, false);
    }
    if (wielded == nullptr || !is_shot_from(*stack_.kind, wielded)) {
        return highest - 4;
    }
    if (wielded->kind->skill == "bow" && (her_.race_is("elf") || her_.role_is("samurai")) &&
        (her_.form() == nullptr || her_.form()->traits.has_named(Term<Trait>::named(her_.race().name)))) {
        highest += (her_.race_is("elf") && wielded->is("elven bow")) || (her_.role_is("samurai") && wielded->is("yumi"))
                       ? 2
                       : 1;
    }
    return highest + wielded->enchantment - std::max(wielded->erosion, wielded->secondary_erosion) +
           skill_to_hit(her_, wielded, true) + roll_artifact_to_hit(dice, game, *wielded, {species});
}

Blow Volley::shoot(Dice& dice, const Target& target) const {
    return strike(dice, her_, quarry_, target, {.weapon = &stack_, .thrown = true},
                  [&] { return highest_hit(dice, target); });
}

void Volley::stir(Dice& dice, Target& target, bool hit) const {
    target.asleep = target.asleep && !hit && !wakes_when_aimed_at(her_.game()) &&
                    !dice.one_in(3, {tr("The miss wakes it"), "throwing/to-hit"});
    target.paralysed = target.paralysed &&
                       (quarry_.species().speed == 0 || !dice.one_in(10, {tr("It can move again"), "throwing/to-hit"}));
}

void Volley::come_back(Dice& dice, Flight& flight, bool slipped) const {
    if (!dice.chance(99, 100, {tr("It comes back"), "throwing/return"})) {
        return;
    }
    const bool impaired = slipped || her_.is_confused() || her_.is_stunned() || her_.is_blind() ||
                          her_.is_hallucinating() || her_.has(Property::Fumbling);
    flight.returned = !impaired && dice.chance(99, 100, {tr("You catch it"), "throwing/return"});
    if (flight.returned || !dice.one_in(2, {tr("It hits your arm"), "throwing/return"})) {
        return;
    }
    const bool hammer = stack_.artifact != nullptr;
    const int damage = dice.merge({tr("Damage to your arm"), "throwing/return"}, [&] {
        const int knock = dice.uniform(2, 4, {tr("The knock"), "throwing/return"});
        return knock + (hammer && !her_.has(Property::ShockResistance)
                            ? dice.uniform(1, stack_.artifact->damage_die, {tr("The lightning"), "blow/artifact"})
                            : 0);
    });
    if (hammer) {
        const ItemDestruction destroy(her_);
        destroy(dice, flight.fate, exposure_to_artifact(DamageKind::Shock, damage));
    }
    hurt(dice, her_, flight.fate, after_half_physical(her_, damage));
}

Flight Volley::operator()(Dice& dice, Tally tally) const {
    const Why why{tr("The missile"), "throwing/to-hit"};
    const Stroke stroke{.weapon = &stack_, .thrown = true};
    const auto shot = cached<Target>(dice, why, [&](const Target& target) { return shoot(dice, target); });
    const auto reach = cached<Target>(dice, why, [&](Target target) {
        if (quarry_.monster().is("shade") && her_.game()[setting::missiles_fly_through_shades] &&
            dice.merge({tr("It flies through the shade"), "throwing/shade"},
                       [&] { return roll_weapon_damage(dice, her_.game(), stack_, {quarry_.species()}) == 0; })) {
            return std::pair{target, false};
        }
        const Blow blow = shot(as_struck(dice, quarry_, target, stroke));
        receive(dice, quarry_, target, blow);
        stir(dice, target, blow.landed);
        return std::pair{target, blow.landed};
    });
    // Whether another missile follows is rolled after each, so that volleys of every length share their first shots.
    const Distribution<int> lengths = dice.explore([&] { return roll_shots(dice, her_, stack_); });
    const auto one_more = [&](Flight flight) {
        if (flight.shots > 0 &&
            dice.chance(chance_to_end(lengths, flight.shots), {tr("The volley ends"), "throwing/volley"})) {
            flight.over = true;
            return flight;
        }
        ++flight.shots;
        const bool slipped = slips(dice, flight);
        if ((flight.way == Flight::Way::AtIt || is_inside(her_, quarry_.species())) && in_range_ &&
            !flight.target.dead) {
            const auto [target, hit] = reach(flight.target);
            flight.target = target;
            flight.hits += hit && (tally == Tally::All || flight.hits == 0) ? 1 : 0;
            if (target.dead && distance_ == 1) {
                suffer_death_blast(dice, her_, quarry_.species(), flight.fate);
                flight.fatal_hit = flight.fate.over();
            }
        }
        if (flight.way != Flight::Way::Down && !flight.fate.over() && comes_back(her_, stack_)) {
            come_back(dice, flight, slipped);
        }
        return flight;
    };
    if (!in_range_) {
        dice.note({tr("It is beyond your range of %1").arg(reach_of(her_, stack_).range), "throwing/range"});
    }
    return dice.merge({tr("Your throw"), "throwing/volley"}, [&] {
        Flight flight{quarry_.at_first(), Fate(her_)};
        flight.way = aims_true(dice, her_, quarry_.species()) ? Flight::Way::AtIt : Flight::Way::Astray;
        if (encumbrance_of(her_) > Encumbrance::Burdened &&
            her_.hit_points() < std::min(her_.form() != nullptr ? 5 : 10, her_.maximum_hit_points()) &&
            stack_.kind->weight > 2 * her_.hit_points()) {
            dice.note({tr("You have too little stamina, and it drops"), "throwing/slip"});
            flight.way = Flight::Way::Down;
        }
        flight = dice.repeat(
            flight, lengths.rbegin()->first, {tr("The volley"), "throwing/volley"},
            [](const Flight& now) { return now.over || now.fate.over(); }, one_more);
        flight.over = true;
        flight.target = flight.target.summary();
        flight.way = Flight::Way::AtIt;
        return flight;
    });
}

} // namespace farlook
