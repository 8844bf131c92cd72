#include "model/threats/danger.h"

#include "model/game/word_title.h"
#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/mauling/aim.h"
#include "model/mechanics/monster_spells/spell_choice.h"
#include "model/mechanics/monster_spells/spell_effects.h"
#include "model/mechanics/rays/breath.h"
#include "model/text/errors.h"

#include <algorithm>
#include <set>

namespace farlook::threats {
namespace {

Mauled breathe_on(Dice& dice, const Character& her, const ItemDestruction& destruction, const Attack& breath) {
    const DamageKind kind = roll_breath(dice, breath.damage);
    RayResult result(her);
    if (ray_hits(dice, her.armor_class()) && !her.has(Property::Reflection)) {
        result = dice.merge({}, [&] { return suffer_ray(dice, her, destruction, {kind, breath.dice}); });
    }
    Mauled mauled{result.fate};
    mauled.got.add(Affliction::Slept, result.slept);
    mauled.got.add(Affliction::Poisoned, result.poisoned);
    mauled.got.add(Affliction::ArmorDestroyed, result.armor_destroyed);
    mauled.got.add(Affliction::ArmorEroded, result.armor_eroded);
    mauled.got.add(Affliction::ItemLost, result.losses.any());
    mauled.got.add(Affliction::Blinded, kind == DamageKind::Shock && !result.fate.over() && !resists_flash(her));
    return mauled;
}

Mauled cast_on(Dice& dice, const Assailant& it, const Attack& attack) {
    const MonsterSpell spell = choose_spell(dice, it, false);
    Mauled mauled = dice.merge({}, [&] {
        Assault assault{dice, it, attack, Health(it.her)};
        suffer_spell(assault, spell);
        return Mauled{assault.health.fate, assault.got};
    });
    mauled.got.add(Affliction::CalledForHelp,
                   spell == MonsterSpell::SummonMonsters || spell == MonsterSpell::SummonInsects);
    return mauled;
}

Menace menace_by(Means means, const Character& her, const Monster& foe, Hour hour, const Attack& attack) {
    if (means == Means::Round) {
        return menace_of(her, foe, hour);
    }
    const Assailant it(her, foe);
    return menace_of(her, [&](Dice& dice) {
        return means == Means::Breath ? breathe_on(dice, her, it.destroy, attack) : cast_on(dice, it, attack);
    });
}

std::vector<Property> worth_trying_against(DamageKind kind) {
    using enum DamageKind;
    switch (kind) {
    case Fire:
        return {Property::FireResistance};
    case Cold:
        return {Property::ColdResistance};
    case Shock:
        return {Property::ShockResistance};
    case Acid:
        return {Property::AcidResistance};
    case Sleep:
        return {Property::SleepResistance};
    case Disintegration:
        return {Property::DisintegrationResistance};
    case Poison:
    case PoisonDexterity:
    case PoisonConstitution:
        return {Property::PoisonResistance};
    case Paralyze:
        return {Property::FreeAction};
    case Stoning:
        return {Property::StoningResistance};
    case DrainLife:
        return {Property::DrainResistance};
    case Disease:
    case Pestilence:
        return {Property::SicknessResistance};
    case Lycanthropy:
        return {Property::ProtectionFromShapeChangers};
    case Slime:
        return {Property::Unchanging};
    case Wrap:
        return {Property::MagicalBreathing};
    case ClericalSpell:
        return {Property::MagicResistance, Property::FreeAction};
    case MagicMissile:
    case MagicSpell:
    case Death:
    case Polymorph:
        return {Property::MagicResistance};
    default:
        return {};
    }
}

std::set<Property> worth_trying_against(const std::vector<Attack>& attacks) {
    std::set<Property> properties;
    for (const Attack& attack : attacks) {
        const std::vector<Property> some = worth_trying_against(attack.damage);
        properties.insert(some.begin(), some.end());
        if (attack.kind == AttackKind::Breath || attack.kind == AttackKind::Gaze) {
            properties.insert(Property::Reflection);
        }
        if (attack.kind == AttackKind::Gaze || attack.kind == AttackKind::Explode) {
            properties.insert(Property::Blindness);
        }
    }
    return properties;
}

Onslaught onslaught_by(Means means, const Character& her, const Monster& foe, Hour hour,
                       const std::vector<Attack>& attacks, bool seek_protections) {
    Onslaught onslaught{means, menace_by(means, her, foe, hour, attacks.front())};
    const Menace& menace = onslaught.menace;
    if (menace.death > 0) {
        onslaught.perils.push_back({std::nullopt, menace.death});
    }
    for (const auto& [affliction, chance] : menace.afflictions) {
        if (affliction < Affliction::Spell) {
            onslaught.perils.push_back({affliction, chance});
        }
    }
    for (const Property property : worth_trying_against(attacks)) {
        if (!seek_protections || her.has(property)) {
            continue;
        }
        const Character guarded = her.with([&](CharacterSheet& sheet) { sheet.intrinsics.add(property); });
        Menace left = menace_by(means, guarded, foe, hour, attacks.front());
        for (Peril& peril : onslaught.perils) {
            const Fraction chance = peril.affliction ? left.afflictions[*peril.affliction] : left.death;
            if (chance * 3 < peril.chance) {
                (chance == 0 ? peril.stopped_by : peril.eased_by).push_back(property);
            }
        }
        if (left.mean_damage * 4 < menace.mean_damage * 3) {
            onslaught.lessened_by.push_back(property);
        }
    }
    return onslaught;
}

} // namespace

Phrase Peril::clause() const {
    return affliction ? affliction_names()[static_cast<std::size_t>(*affliction)].clause : tr("you die");
}

Danger danger_of(const Character& her, const Monster& foe, Hour hour, bool seek_protections) {
    std::map<Means, std::vector<Attack>> attacks;
    for (const Attack& attack : foe.species->attacks) {
        if (attack.kind == AttackKind::Breath || attack.kind == AttackKind::Spell) {
            attacks[attack.kind == AttackKind::Breath ? Means::Breath : Means::Spell].push_back(attack);
        } else if (is_melee(attack)) {
            attacks[Means::Round].push_back(attack);
        }
    }
    Danger danger;
    for (const auto& [means, those] : attacks) {
        try {
            Onslaught onslaught = onslaught_by(means, her, foe, hour, those, seek_protections);
            if (onslaught.menace.most_damage > 0 || !onslaught.perils.empty()) {
                danger.onslaughts.push_back(std::move(onslaught));
            }
        } catch (const BadInput&) {
            danger.is_whole = false;
        }
    }
    return danger;
}

Phrase any_of_these(const std::vector<Property>& protections) {
    std::vector<Phrase> names;
    names.reserve(protections.size());
    for (const Property property : protections) {
        names.push_back(property == Property::Blindness ? tr("a blindfold") : word_title(spelling(property)));
    }
    const Phrase last = names.back();
    names.pop_back();
    return names.empty() ? last : tr("%1 or %2").arg(Phrase::list(std::move(names))).arg(last);
}

} // namespace farlook::threats
