#include "model/mechanics/striking/natural_blow.h"

#include "model/mechanics/harm/wear.h"
#include "model/mechanics/mauling/settings.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/weapon_rolls.h"

#include <algorithm>

namespace farlook {
namespace setting {
constexpr Setting<bool> gear_helps_form{"form-melee/gear-and-thick-hides-count"};
constexpr Setting<bool> holy_ones_negate{"form-melee/priests-and-minions-negate"};
constexpr Setting<bool> brains_are_flesh{"form-melee/a-brain-is-like-its-corpse"};
} // namespace setting

namespace {

const Item* covering_of(const Character& her, AttackKind kind) {
    switch (kind) {
    case AttackKind::Claw:
    case AttackKind::Touch:
        return her.worn(Slot::Gloves);
    case AttackKind::Kick:
        return her.worn(Slot::Boots);
    case AttackKind::Butt:
        return her.worn(Slot::Helmet);
    case AttackKind::Hug:
        return Wear().on_torso(her);
    default:
        return nullptr;
    }
}

int roll_burn(Dice& dice, const Character& her, const Species& species, AttackKind kind, bool silver_ring) {
    const Item* covering = covering_of(her, kind);
    if (!her.game()[setting::gear_helps_form] && (kind != AttackKind::Kick || species.name != "shade")) {
        return 0;
    }
    if (covering != nullptr && covering->blessed() && hates_blessings(species)) {
        return dice.uniform(1, 4, {tr("The blessing burns it"), "form-melee/damage"});
    }
    const bool by_hand = kind == AttackKind::Claw || kind == AttackKind::Touch;
    return by_hand && covering == nullptr && silver_ring && hates_silver(species)
               ? dice.uniform(1, 20, {tr("The silver sears it"), "form-melee/damage"})
               : 0;
}

int plain_damage(const Character& her, const Species& species, AttackKind kind, int damage) {
    if (kind == AttackKind::Kick && species.has(Trait::ThickHide)) {
        damage = 0;
    }
    if (!her.game()[setting::gear_helps_form] || (kind != AttackKind::Kick && kind != AttackKind::Claw &&
                                                  kind != AttackKind::Touch && kind != AttackKind::Hug)) {
        return damage;
    }
    damage = species.has(Trait::ThickHide) ? (damage + 1) / 2 : damage;
    const int rings = her.ring_bonus("ring of increase damage");
    return damage > 0 || rings > 0 ? std::max(damage + rings, 1) : 0;
}

} // namespace

bool is_physical_in_a_form(DamageKind kind) {
    using enum DamageKind;
    return kind == Physical || kind == Stun || kind == WoundLegs || kind == Lycanthropy || kind == Heal;
}

bool brains_are_flesh(const Game& game) {
    return game[setting::brains_are_flesh];
}

NaturalBlow land_natural(Dice& dice, const Character& her, const Species& species, const Target& target,
                         const Attack& attack, bool silver_ring) {
    const int burn = roll_burn(dice, her, species, attack.kind, silver_ring);
    const bool slips = species.has(Trait::Unsolid) && her.game()[setting::grabs_need_solid] &&
                       (attack.kind == AttackKind::Hug || attack.damage == DamageKind::Stick);
    if (species.name == "shade" ? burn == 0 || (slips && attack.kind != AttackKind::Hug) : slips) {
        return {{.landed = true}};
    }
    return natural_effect(dice, her, species, target, attack, burn);
}

NaturalBlow natural_effect(Dice& dice, const Character& her, const Species& species, const Target& target,
                           const Attack& attack, int burn) {
    const Game& game = her.game();
    const std::string_view source = "form-melee/damage";
    if (her.form_has(Trait::Demon) && her.weapon() == nullptr && !seduces(*her.form()) && !her.form_is("balrog") &&
        dice.one_in(13, {tr("You summon help instead"), source})) {
        return {{.landed = true}};
    }
    const auto rolled = [&] {
        return attack.dice == 0 || attack.sides == 0
                   ? 0
                   : dice.total(attack.dice, attack.sides,
                                {tr("Damage, %1d%2").arg(attack.dice).arg(attack.sides), source});
    };
    const auto works = [&](int one_time_in) {
        const bool guarded =
            game[setting::holy_ones_negate] && (species.has(Trait::Minion) || species.sound == Sound::Priest);
        return dice.chance(guarded ? 7 : 10, 10L * one_time_in, {tr("Your attack's effect works"), source});
    };
    const auto unless_resisted = [&](Resistance resistance) {
        return !species.resists(resistance) && works(1) ? rolled() : 0;
    };
    NaturalBlow made{{.landed = true}, true};
    Blow& blow = made.blow;
    using enum DamageKind;
    switch (static_cast<DamageKind>(attack.damage)) {
    case Fire:
        blow.slays = species.name == "paper golem" || species.name == "straw golem";
        blow.damage = blow.slays ? 0 : unless_resisted(Resistance::Fire);
        break;
    case Cold:
        blow.damage = unless_resisted(Resistance::Cold);
        break;
    case Shock:
        blow.damage = unless_resisted(Resistance::Shock);
        break;
    case Acid:
        blow.damage = species.resists(Resistance::Acid) ? 0 : rolled();
        break;
    case Stoning:
        blow.slays = !species.resists(Resistance::Stoning);
        break;
    case Rust:
        blow.slays = species.name == "iron golem";
        break;
    case Decay:
        blow.slays = species.name == "wood golem" || species.name == "leather golem";
        break;
    case Poison:
    case PoisonDexterity:
    case PoisonConstitution:
        if (!species.resists(Resistance::Poison) && works(8)) {
            blow.slays = dice.one_in(10, {tr("The poison is deadly"), source});
            blow.damage = blow.slays ? 0 : dice.uniform(6, 15, {tr("The poison's damage"), source});
        }
        blow.damage += blow.slays ? 0 : rolled();
        break;
    case DrainLife:
        blow.drains = !resists_draining(game, species) && works(3);
        blow.slays = blow.drains && target.level == 0;
        blow.damage = blow.drains ? dice.total(2, 6, {tr("The life that you drain"), source}) : rolled();
        blow.drained = blow.drains ? blow.damage : 0;
        break;
    case DrainIntelligence:
        if (!species.has(Trait::Headless)) {
            const bool brainless =
                species.has(Trait::Mindless) || (species.class_name == "ghost" && brains_are_flesh(game));
            blow.damage = rolled() + (brainless ? 0 : dice.uniform(1, 10, {tr("You eat its brain"), source}));
        }
        break;
    case Paralyze:
        made.paralyses = !target.paralysed && works(3);
        blow.damage = rolled();
        break;
    case Sleep:
    case Stick:
    case Slow:
    case Confuse:
    case Disenchant:
        blow.damage = rolled();
        break;
    default:
        if (is_physical_in_a_form(attack.damage) && attack.kind != AttackKind::Weapon) {
            blow.damage = plain_damage(her, species, attack.kind, (species.name == "shade" ? 0 : rolled()) + burn);
        }
        blow.stuns = attack.damage == Stun;
    }
    return made;
}

} // namespace farlook
