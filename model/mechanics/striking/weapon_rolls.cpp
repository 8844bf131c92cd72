#include "model/mechanics/striking/weapon_rolls.h"

#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/text/errors.h"

#include <algorithm>

namespace farlook {
namespace setting {
constexpr Setting<bool> sunsword_sears{"blow/sunsword-hurts-shades-and-gremlins"};
constexpr Setting<bool> scales_defend_dragons{"blow/dragons-have-the-defences-of-their-scales"};
} // namespace setting

namespace {

bool is_bane_of(const Artifact& artifact, std::string_view target, const Species& species) {
    if (target == "cross-aligned") {
        constexpr int unaligned = -128;
        return species.alignment == unaligned || artifact.alignment != alignment_of(species);
    }
    for (const auto& [name, symbol] : {std::pair{"dragon", 'D'}, {"ogre", 'O'}, {"troll", 'T'}}) {
        if (target == name) {
            return species.symbol == symbol;
        }
    }
    return species.traits.has_named(Term<Trait>::named(target));
}

bool works_on_hero(const Artifact& artifact, const Character& her, const Species& body) {
    if (!artifact.targets.empty()) {
        const std::string& target = artifact.targets.front();
        return artifact.attack != DamageKind::None &&
               (target == "cross-aligned"
                    ? artifact.alignment != her.alignment()
                    : is_bane_of(artifact, target, body) || (her.form() == nullptr && her.race_is(target)) ||
                          (target == spelling(Trait::Were) && her.is(Condition::Lycanthropy)));
    }
    switch (artifact.attack) {
    case DamageKind::Physical:
        return true;
    case DamageKind::Fire:
        return !her.has(Property::FireResistance);
    case DamageKind::Cold:
        return !her.has(Property::ColdResistance);
    case DamageKind::Shock:
        return !her.has(Property::ShockResistance);
    case DamageKind::DrainLife:
        return !her.has(Property::DrainResistance);
    case DamageKind::Stun:
        return !her.has(Property::MagicResistance);
    default:
        return false;
    }
}

int roll_weapon_dice(Dice& dice, const ItemKind& kind, const Species& species) {
    const std::optional<DamageDice>& rolls = is_big(species) ? kind.large_dice : kind.small_dice;
    if (!rolls) {
        throw Unsupported(tr("Farlook does not know the damage of the %1").arg(kind.name));
    }
    return dice.draw({tr("Damage, %1").arg(rolls->text()), "blow/weapon-damage"}, [&] {
        Distribution<int> sum{{rolls->flat, Fraction(1)}};
        for (const DamageDice::Roll& roll : rolls->rolls) {
            sum = convolve(sum, dice_total(roll.count, roll.sides));
        }
        return sum;
    });
}

int roll_hatred(Dice& dice, const Game& game, const Item& item, const Victim& victim) {
    const Species& species = victim.species;
    const auto die = [&](bool applies, int sides, Phrase label) {
        return applies ? dice.uniform(1, sides, {std::move(label), "blow/weapon-damage"}) : 0;
    };
    int bonus = die(item.blessed() && hates_blessings(species), 4, tr("The blessing burns it"));
    bonus += die(item.kind->skill == "axe" && species.name == "wood golem", 4, tr("The axe bites into wood"));
    bonus += die(is_silver(*item.kind) && hates_silver(species), 20, tr("The silver sears it"));
    bonus +=
        die(is_artifact(item, "Sunsword") && item.wielded && species.name == "gremlin" && game[setting::sunsword_sears],
            8, tr("The light sears it"));
    // An artifact that doubles the damage must not double this too.
    const bool doubles = bonus > 1 && item.artifact != nullptr && item.artifact->damage_die == 0 &&
                         artifact_applies(dice, game, *item.artifact, victim);
    return doubles ? (bonus + 1) / 2 : bonus;
}

} // namespace

bool resists_draining(const Game& game, const Species& species) {
    return resists_draining(species) || (species.name == "black dragon" && game[setting::scales_defend_dragons]);
}

bool artifact_applies(Dice& dice, const Game& game, const Artifact& artifact, const Victim& victim) {
    const Species& species = victim.species;
    if (victim.hero != nullptr) {
        return works_on_hero(artifact, *victim.hero, species);
    }
    if (!artifact.targets.empty()) {
        return artifact.attack != DamageKind::None && is_bane_of(artifact, artifact.targets.front(), species);
    }
    switch (artifact.attack) {
    case DamageKind::Physical:
        return true;
    case DamageKind::Fire:
        return !species.resists(Resistance::Fire);
    case DamageKind::Cold:
        return !species.resists(Resistance::Cold);
    case DamageKind::Shock:
        return !species.resists(Resistance::Shock);
    case DamageKind::DrainLife:
        return !resists_draining(game, species);
    case DamageKind::Stun:
        return !dice.chance(species.magic_resistance, 100, {tr("It resists the artifact"), "blow/artifact-applies"});
    default:
        return false;
    }
}

int roll_artifact_to_hit(Dice& dice, const Game& game, const Item& item, const Victim& victim) {
    if (item.artifact == nullptr || item.artifact->to_hit_die == 0 ||
        !artifact_applies(dice, game, *item.artifact, victim)) {
        return 0;
    }
    return dice.uniform(1, item.artifact->to_hit_die, {tr("The artifact adds to hit"), "blow/artifact-applies"});
}

int roll_weapon_to_hit(Dice& dice, const Game& game, const Item& item, const Victim& victim) {
    const Species& species = victim.species;
    const ItemKind& kind = *item.kind;
    // The games keep a weapon's bonus to hit and an armor's protection in one field.
    int bonus = kind.to_hit + kind.base_ac;
    if (is_weapon(kind)) {
        bonus += item.enchantment + (item.blessed() && hates_blessings(species) ? 2 : 0);
    }
    const bool skewers = is_spear(kind) && std::string_view("XDJNH").find(species.symbol) != std::string_view::npos;
    const bool gigs =
        item.is("trident") && species.has(Trait::Swims) && (species.symbol == ';' || species.symbol == 'S');
    const bool digs = kind.skill == "pick-axe" && species.has(Trait::Phases) && species.has(Trait::ThickHide);
    return bonus + (skewers || gigs || digs ? 2 : 0) + roll_artifact_to_hit(dice, game, item, victim);
}

bool passes_through(const Game& game, const Item& item, const Species& species) {
    return species.name == "shade" && !is_silver(*item.kind) &&
           !(is_artifact(item, "Sunsword") && game[setting::sunsword_sears]);
}

int roll_weapon_damage(Dice& dice, const Game& game, const Item& item, const Victim& victim) {
    const Species& species = victim.species;
    return dice.merge({tr("The weapon's damage"), "blow/weapon-damage"}, [&] {
        const ItemKind& kind = *item.kind;
        const bool too_soft =
            static_cast<Material>(kind.material) <= Material::Leather && species.has(Trait::ThickHide);
        int damage = 0;
        if (!too_soft && !passes_through(game, item, species)) {
            damage = std::max(roll_weapon_dice(dice, kind, species) + (is_weapon(kind) ? item.enchantment : 0), 0);
        }
        if (kind.item_class != ItemClass::Rock) {
            damage += roll_hatred(dice, game, item, victim);
        }
        return damage > 0 ? std::max(damage - std::max(item.erosion, item.secondary_erosion), 1) : 0;
    });
}

} // namespace farlook
