#include "model/mechanics/mauling/aim.h"

#include "model/mechanics/mauling/handlers.h"
#include "model/mechanics/mauling/settings.h"
#include "model/mechanics/striking/artifact_blow.h"
#include "model/mechanics/striking/monster_health.h"
#include "model/mechanics/striking/weapon_kinds.h"

#include <algorithm>
#include <optional>

namespace farlook {
namespace {

bool is_repeated_blight(const std::vector<Attack>& attacks, std::size_t index) {
    const DamageKind kind = attacks[index].damage;
    return index > 0 && attacks[index - 1].damage == kind &&
           (kind == DamageKind::Disease || kind == DamageKind::Pestilence || kind == DamageKind::Famine);
}

void adapt_first_attack(const Assailant& it, std::vector<Attack>& attacks) {
    const Game& game = it.her.game();
    const Item* weapon = it.weapon();
    Attack& first = attacks.front();
    const bool plain_second =
        attacks.size() > 1 && attacks[1].kind == AttackKind::Weapon && attacks[1].damage == DamageKind::Physical;
    if (first.kind == AttackKind::Weapon && !plain_second && game[setting::cancelled_blow_is_plain] &&
        (it.cancelled() || (weapon != nullptr && (weapon->is("corpse") || is_artifact(*weapon, "Stormbringer") ||
                                                  is_artifact(*weapon, "Vorpal Blade"))))) {
        first.damage = DamageKind::Physical;
    } else if (first.kind == AttackKind::Touch && first.damage == DamageKind::Cold &&
               game[setting::resisted_cold_is_plain] && it.her.has(Property::ColdResistance) &&
               !it.her.form_is("shade")) {
        first = {AttackKind::Touch, DamageKind::Physical, (first.dice + 1) / 2, first.sides == 10 ? 6 : first.sides};
    }
}

bool passes_through_her(const Assailant& it, const Attack& attack) {
    return it.her.form_has(Trait::Unsolid) && it.her.game()[setting::grabs_need_solid] &&
           (attack.kind == AttackKind::Hug || attack.damage == DamageKind::Wrap || attack.damage == DamageKind::Stick);
}

std::optional<bool> lands_without_a_roll(const Assailant& it, const Attack& attack, const Footing& footing,
                                         bool last_two_landed) {
    if (footing.swallowed) {
        return attack.kind == AttackKind::Engulf;
    }
    if (attack.kind == AttackKind::Gaze) {
        return attack.damage != DamageKind::Stoning;
    }
    if (!is_melee(attack) || attack.kind == AttackKind::Spell || footing.apart || passes_through_her(it, attack) ||
        (footing.tentacles_rest && attack.damage == DamageKind::DrainIntelligence) ||
        (attack.kind == AttackKind::Kick && it.her.form_has(Trait::ThickHide)) ||
        (attack.kind == AttackKind::Engulf && !can_engulf(it, attack))) {
        return false;
    }
    if (attack.kind == AttackKind::Explode) {
        return !it.cancelled();
    }
    if (attack.kind == AttackKind::Hug) {
        return footing.held || last_two_landed;
    }
    return std::nullopt;
}

} // namespace

bool is_melee(const Attack& attack) {
    return attack.kind != AttackKind::None && attack.kind != AttackKind::Passive && attack.kind != AttackKind::Breath &&
           attack.kind != AttackKind::Spit && attack.kind != AttackKind::DeathExplosion;
}

std::vector<Attack> attacks_of(const Assailant& it) {
    std::vector<Attack> attacks = it.species().attacks;
    while (!attacks.empty() && !is_melee(attacks.back())) {
        attacks.pop_back();
    }
    if (!attacks.empty()) {
        adapt_first_attack(it, attacks);
    }
    if (it.her.game()[setting::home_doubles] && is_on_its_own_plane(it.her, it.species())) {
        for (Attack& attack : attacks) {
            attack.dice *= 2;
        }
    }
    return attacks;
}

bool follows_up(const Species& species) {
    for (std::size_t index = 0; index < species.attacks.size(); ++index) {
        if (species.attacks[index].kind == AttackKind::Hug || is_repeated_blight(species.attacks, index)) {
            return true;
        }
    }
    return false;
}

Attack as_followed_up(const std::vector<Attack>& attacks, std::size_t index, bool last_landed) {
    Attack attack = attacks[index];
    if (last_landed && is_repeated_blight(attacks, index)) {
        attack.damage = DamageKind::Stun;
    }
    return attack;
}

int roll_accuracy(Dice& dice, const Assailant& it) {
    const Character& her = it.her;
    const int armor = her.armor_class();
    const bool unseen = her.has(Property::Invisibility) && !it.species().has(Trait::SeesInvisible);
    const int rolled =
        armor >= 0 ? armor : -dice.uniform(1, -armor, {tr("Your armor class counts as minus"), "mauling/to-hit"});
    const int accuracy = std::max(10 + rolled + it.level + (is_helpless(her) ? 4 : 0) - (unseen ? 2 : 0), 1);
    // Above this every attack hits, so the rest can merge.
    const int certain = 20 + static_cast<int>(it.species().attacks.size());
    const Item* weapon = it.weapon();
    const int handicap = weapon != nullptr ? std::max(-weapon->enchantment, 0) +
                                                 std::max(-weapon->kind->to_hit - weapon->kind->base_ac, 0)
                                           : 0;
    return std::min(accuracy, certain + handicap);
}

int roll_to_land(Dice& dice, const Assailant& it, const Attack& attack, std::size_t index, int accuracy,
                 const Footing& footing, bool last_two_landed) {
    constexpr int plain_roll = highest_special_roll + 1;
    if (const std::optional<bool> lands = lands_without_a_roll(it, attack, footing, last_two_landed)) {
        return *lands ? plain_roll : 0;
    }
    const bool armed = attack.kind == AttackKind::Weapon && it.weapon() != nullptr;
    if (armed) {
        accuracy += roll_weapon_to_hit(dice, it.her.game(), *it.weapon(), {body_of(it.her), &it.her});
    }
    const int sides = 20 + static_cast<int>(index);
    const Why why{tr("Its attack hits: %1").arg(attack.text()), "mauling/to-hit"};
    if (!dice.chance(accuracy - 1, sides, why)) {
        return 0;
    }
    return armed && weapon_heeds_the_roll(it)
               ? std::min(dice.uniform(1, std::min(accuracy - 1, sides), {tr("With a roll of"), why.source}),
                          plain_roll)
               : plain_roll;
}

} // namespace farlook
