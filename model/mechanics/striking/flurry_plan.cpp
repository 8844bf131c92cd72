#include "model/mechanics/striking/flurry.h"

#include "model/mechanics/mauling/settings.h"
#include "model/mechanics/striking/bonuses.h"
#include "model/mechanics/striking/melee.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/mechanics/striking/weapon_rolls.h"

#include <algorithm>

namespace farlook {
namespace {

/// The weapon that a form with several weapon attacks uses for every other one, whether or not she fights with two.
const Item* other_weapon_of(const Character& her) {
    const auto other =
        std::ranges::find_if(her.pack(), [](const Possession& item) { return item.offhand || item.alternate; });
    const Item* first = her.weapon();
    if (other == her.pack().end() || first == nullptr || her.worn(Slot::Shield) != nullptr) {
        return nullptr;
    }
    const auto fits_one_hand = [](const ItemKind& kind) { return is_weapon(kind) && !kind.has(ItemFlag::TwoHanded); };
    const ItemKind& kind = *other->kind;
    const bool burns = is_silver(kind) && (her.is(Condition::Lycanthropy) || hates_silver(*her.form()));
    return fits_one_hand(*first->kind) && fits_one_hand(kind) && other->artifact == nullptr && !burns &&
                   !kind.has(ItemFlag::Launcher) && !kind.has(ItemFlag::Ammunition) && !kind.has(ItemFlag::Missile)
               ? &*other
               : nullptr;
}

} // namespace

void Flurry::plan() {
    const Game& game = her_.game();
    const Item* other = of_old_ ? nullptr : other_weapon_of(her_);
    const bool wields = her_.weapon() != nullptr;
    const bool hands_differ =
        game[setting::double_punch] &&
        std::ranges::count_if(form_.attacks, [](const Attack& one) { return one.kind == AttackKind::Weapon; }) > 1;
    const SilverRings& rings = melee_.rings_;
    int armed = 0;
    for (std::size_t index = 0; index < form_.attacks.size(); ++index) {
        Move move{.attack = form_.attacks[index], .after_weapon = armed > 0};
        Attack& attack = move.attack;
        if (index == 0 && attack.kind == AttackKind::Touch && attack.damage == DamageKind::Cold &&
            game[setting::resisted_cold_is_plain] && quarry_.species().resists(Resistance::Cold) &&
            !quarry_.monster().is("shade")) {
            attack = {AttackKind::Touch, DamageKind::Physical, (attack.dice + 1) / 2,
                      attack.sides == 10 ? 6 : attack.sides};
        }
        const bool is_first = of_old_ ? index == (seduces(form_) ? 1U : 0U) : armed == 0;
        move.armed = attack.kind == AttackKind::Weapon ||
                     (is_first && wields &&
                      (attack.kind == AttackKind::Claw || (attack.kind == AttackKind::Touch && form_.symbol == 'L'))) ||
                     (is_first && attack.kind == AttackKind::Spell &&
                      std::string_view("koG").find(form_.symbol) != std::string_view::npos);
        if (move.armed) {
            move.weapon = other != nullptr && armed % 2 == 1 ? other : her_.weapon();
            move.silver_ring = !hands_differ ? rings.left || rings.right
                               : armed == 0  ? rings.right
                                             : armed == 1 && rings.left;
            ++armed;
        } else if (attack.kind == AttackKind::Passive || attack.kind == AttackKind::DeathExplosion ||
                   attack.kind == AttackKind::Spell) {
            continue;
        }
        moves_.push_back(move);
    }
}

int Flurry::highest_hit(const Target& target, const Move& move) const {
    const AttackKind kind = move.attack.kind;
    const bool skill_counts =
        of_old_ ? move.weapon != nullptr
                : move.armed || kind == AttackKind::Claw || (kind == AttackKind::Kick && knows_martial_arts(her_));
    return melee_.plain_highest_hit(of_old_ ? quarry_.at_first() : target) +
           (skill_counts ? skill_to_hit(her_, move.weapon, true) : 0) +
           (move.weapon != nullptr ? roll_weapon_to_hit(dice_, her_.game(), *move.weapon, {quarry_.species()}) : 0);
}

Contact Flurry::contact_of(const Move& move) const {
    const auto lacks = [&](Slot slot) { return her_.worn(slot) == nullptr; };
    const AttackKind kind = move.attack.kind;
    if (!move.armed && kind != AttackKind::Claw && kind != AttackKind::Touch) {
        return {.bare = kind == AttackKind::Kick ? lacks(Slot::Boots)
                        : kind == AttackKind::Butt
                            ? lacks(Slot::Helmet)
                            : kind != AttackKind::Hug || lacks(Slot::Cloak) || lacks(Slot::Gloves)};
    }
    // With no weapon in the blow, the game turns to one of those in her hands.
    const Item* exposed = of_old_ ? nullptr : move.weapon;
    if (exposed == nullptr) {
        const bool second = her_.second_weapon() != nullptr &&
                            dice_.one_in(2, {tr("It is your second weapon that is exposed"), "passive/item"});
        exposed = second ? her_.second_weapon() : her_.weapon();
    }
    Contact contact = contact_by_hand(her_, exposed);
    contact.eroding = of_old_ ? exposed : move.weapon;
    return contact;
}

} // namespace farlook
