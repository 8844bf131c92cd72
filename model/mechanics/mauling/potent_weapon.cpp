#include "model/mechanics/mauling/handlers.h"

#include "model/mechanics/harm/level_drain.h"
#include "model/mechanics/harm/poison.h"
#include "model/mechanics/mauling/settings.h"
#include "model/mechanics/striking/artifact_blow.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/weapon_kinds.h"

#include <algorithm>

namespace farlook {
namespace {

bool poisons_her(const Game& game, const Item& weapon) {
    return game[setting::wielded_poison_works] && (weapon.poisoned || is_artifact(weapon, "Grimtooth"));
}

int suffer_magicbane(Assault& assault, const Item& weapon, bool applied) {
    const Character& her = assault.her();
    const MagicbaneRoll magic = roll_magicbane(assault.dice, weapon.enchantment, assault.roll, applied);
    const bool overcomes = magic.scares && !her.has(Property::MagicResistance);
    assault.got.add(Affliction::Paralysed, overcomes && !magic.cancels);
    assault.got.add(Affliction::Stunned, magic.stuns && !overcomes);
    assault.got.add(Affliction::Confused, assault.dice.one_in(12, {tr("Magicbane confuses you"), "blow/magicbane"}));
    return magic.damage;
}

/// Gives the damage that is still to be dealt.
int suffer_keen_edge(Assault& assault, const Item& weapon, int damage) {
    const Species& body = body_of(assault.her());
    const bool vorpal = is_artifact(weapon, "Vorpal Blade");
    if (assault.roll != 1 && !(vorpal && body.name == "jabberwock")) {
        return damage;
    }
    if (vorpal && body.has(Trait::Headless)) {
        return 0;
    }
    if (vorpal ? body.class_name == "ghost" || body.has(Trait::Amorphous) : is_big(body)) {
        return vorpal ? damage : 2 * damage;
    }
    assault.dice.note({vorpal ? tr("It beheads you") : tr("It cuts you in half"), "blow/artifact"});
    assault.hurt(std::min(assault.health.fate.hit_points, assault.her().maximum_hit_points()));
    return 0;
}

/// Likewise.
int suffer_artifact(Assault& assault, const Item& weapon, int damage) {
    const Character& her = assault.her();
    const Artifact& artifact = *weapon.artifact;
    const DamageKind kind = artifact.attack;
    const bool applies = add_artifact_damage(assault.dice, her.game(), weapon, {body_of(her), &her}, damage);
    if (kind == DamageKind::Fire || kind == DamageKind::Cold || kind == DamageKind::Shock) {
        expose_pack(assault, exposure_to_artifact(kind, damage));
    } else if (kind == DamageKind::Stun && assault.roll <= highest_special_roll) {
        return damage + suffer_magicbane(assault, weapon, applies);
    } else if (applies && artifact.has(ArtifactFlag::Beheads)) {
        return suffer_keen_edge(assault, weapon, damage);
    } else if (applies && artifact.has(ArtifactFlag::DrainsLife)) {
        assault.got.add(Affliction::LevelDrained, drain_level(assault.dice, her, assault.health));
    }
    return damage;
}

} // namespace

bool has_potent_weapon(const Assailant& it) {
    return it.foe.weapon && (it.foe.weapon->artifact != nullptr || poisons_her(it.her.game(), *it.foe.weapon));
}

bool weapon_heeds_the_roll(const Assailant& it) {
    return it.foe.weapon && (heeds_the_roll(*it.foe.weapon) || poisons_her(it.her.game(), *it.foe.weapon));
}

int suffer_potent_weapon(Assault& assault, int damage) {
    const Item& weapon = *assault.it.weapon();
    if (weapon.artifact != nullptr) {
        damage = suffer_artifact(assault, weapon, damage);
    }
    if (damage > 0 && assault.roll <= 5 && poisons_her(assault.game(), weapon)) {
        assault.dice.note({tr("Its weapon is poisoned"), "mauling/physical"});
        assault.got.add(Affliction::Poisoned, poison(assault.dice, assault.her(), assault.health, {}));
    }
    return damage;
}

} // namespace farlook
