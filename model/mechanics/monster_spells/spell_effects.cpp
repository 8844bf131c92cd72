#include "model/mechanics/monster_spells/spell_effects.h"

#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/mauling/handlers.h"
#include "model/mechanics/scrolls/lost_gloves.h"
#include "model/mechanics/striking/monster_kinds.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> lightning_blinds{"monster-spell/lightning-blinds"};
constexpr Setting<bool> paralysis_wounds{"monster-spell/paralysis-wounds"};
constexpr Setting<bool> destroy_armor_erodes{"monster-spell/destroy-armor-erodes"};
} // namespace farlook::setting

namespace farlook {
namespace {

int roll_spell_dice(Assault& assault, int count, int sides) {
    return assault.dice.total(count, sides, {tr("Damage, %1d%2").arg(count).arg(sides), "monster-spell/damage"});
}

int roll_spell_damage(Assault& assault) {
    const Attack& attack = assault.attack;
    const int extra = assault.it.level / 2;
    return halved_by(assault.her(), Property::HalfSpellDamage,
                     attack.sides > 0 ? roll_spell_dice(assault, extra + attack.dice, attack.sides)
                                      : roll_spell_dice(assault, extra + 1, 6));
}

void cast_death(Assault& assault) {
    const Character& her = assault.her();
    const int level = assault.it.level;
    const bool immune = her.form() != nullptr && (is_nonliving(*her.form()) || her.form_has(Trait::Demon));
    if (!immune && !her.has(Property::MagicResistance) && !her.is_hallucinating() &&
        assault.dice.chance(level - 13, level, {tr("The touch of death works"), "monster-spell/mage"})) {
        suffer_touch_of_death(assault);
    }
}

void cast_weakness(Assault& assault) {
    const int most = halved_by(assault.her(), Property::HalfSpellDamage, std::max(assault.it.level - 6, 1));
    lose_strength(assault.dice, assault.her(), assault.health,
                  assault.dice.uniform(1, most, {tr("Strength lost"), "monster-spell/mage"}));
    assault.got.add(Affliction::StrengthLost, assault.health.change(Attribute::Strength) < 0);
}

void cast_at_armor(Assault& assault) {
    Wear& wear = assault.footing.wear;
    if (assault.game()[setting::destroy_armor_erodes]) {
        decay_armor(assault.dice, assault.her(), wear);
    } else if (const Possession* piece = pick_armor(assault.dice, assault.her(), wear)) {
        disintegrate(assault.dice, wear, *piece);
    }
    if (wear.destroyed.contains(assault.her().worn(Slot::Gloves))) {
        lose_gloves(assault.dice, assault.her(), assault.health.fate);
    }
    assault.got.add(Affliction::ArmorDestroyed, !wear.destroyed.empty());
    assault.got.add(Affliction::ArmorEroded, wear.eroded());
}

void cast_paralysis(Assault& assault) {
    const Character& her = assault.her();
    const bool resisted = her.has(Property::MagicResistance) || her.has(Property::FreeAction);
    assault.got.add(Affliction::Paralysed, !resisted);
    if (assault.game()[setting::paralysis_wounds]) {
        assault.hurt(resisted ? 1 : halved_by(her, Property::HalfSpellDamage, 4 + assault.it.level));
    }
}

void cast_element(Assault& assault, DamageKind kind) {
    const Character& her = assault.her();
    if (kind == DamageKind::Fire) {
        assault.got.add(Affliction::ArmorEroded,
                        assault.dice.merge({tr("Your armor burns"), "monster-spell/priest"}, [&] {
                            Wear wear;
                            erode_armor(assault.dice, her, wear, Erosion::Burn);
                            return wear.eroded();
                        }));
    }
    // The pack's share is rolled first where it can be, so that it is not rolled again for each total of the dice.
    const bool by_damage = pack_feels_damage(assault.it, kind);
    const int early = by_damage ? roll_spell_dice(assault, 8, 6) : 0;
    expose_pack(assault, Exposure::outright(kind, early));
    if (assault.health.fate.is_dead()) {
        return;
    }
    assault.got.add(Affliction::Blinded,
                    kind == DamageKind::Shock && assault.game()[setting::lightning_blinds] && !resists_flash(her));
    if (!resists_element(her, kind)) {
        assault.hurt(halved_by(her, Property::HalfSpellDamage, by_damage ? early : roll_spell_dice(assault, 8, 6)));
    }
}

} // namespace

bool curses_an_item(Dice& dice, const Character& her) {
    const Why why{tr("The curse takes hold of something"), "monster-spell/curse"};
    if (her.pack().empty() ||
        (her.wields_artifact("Magicbane") && dice.chance(19, 20, {tr("Magicbane absorbs the curse"), why.source}))) {
        return false;
    }
    long tenths = 0;
    for (const Possession& item : her.pack()) {
        const bool resists = item.artifact != nullptr && item.artifact->has(ArtifactFlag::Intelligent);
        tenths += item.cursed() ? 0 : resists ? 2 : 10;
    }
    const int guards = (her.has(Property::MagicResistance) ? 1 : 0) + (her.has(Property::HalfSpellDamage) ? 1 : 0);
    return dice.merge(why, [&] {
        const int tries = dice.uniform(1, 6 / (guards + 1), {tr("How many things it tries"), why.source});
        return dice.at_least_once(tries, tenths, 10 * static_cast<long>(her.pack().size()), why);
    });
}

void suffer_spell(Assault& assault, MonsterSpell spell) {
    const Character& her = assault.her();
    const auto unresisted = [&] { return !her.has(Property::MagicResistance); };
    switch (spell) {
    case MonsterSpell::PsiBolt:
    case MonsterSpell::OpenWounds:
        assault.hurt(halved_by(her, Property::MagicResistance, roll_spell_damage(assault)));
        break;
    case MonsterSpell::MagicMissiles:
        assault.hurt(unresisted() ? roll_spell_dice(assault, assault.it.level / 2 + 1, 6) : 0);
        break;
    case MonsterSpell::Frost:
        assault.hurt(her.has(Property::ColdResistance) ? 0 : roll_spell_damage(assault));
        break;
    case MonsterSpell::Geyser:
        assault.hurt(halved_by(her, Property::HalfPhysicalDamage, roll_spell_dice(assault, 8, 6)));
        break;
    case MonsterSpell::FirePillar:
        cast_element(assault, DamageKind::Fire);
        break;
    case MonsterSpell::Lightning:
        if (!her.has(Property::Reflection)) {
            cast_element(assault, DamageKind::Shock);
        }
        break;
    case MonsterSpell::TouchOfDeath:
        cast_death(assault);
        break;
    case MonsterSpell::Weaken:
        if (unresisted()) {
            cast_weakness(assault);
        }
        break;
    case MonsterSpell::DestroyArmor:
        if (unresisted()) {
            cast_at_armor(assault);
        }
        break;
    case MonsterSpell::Paralyse:
        cast_paralysis(assault);
        break;
    default:
        assault.got.add(Affliction::Stunned, spell == MonsterSpell::Stun);
        assault.got.add(Affliction::Confused, spell == MonsterSpell::Confuse && unresisted());
        assault.got.add(Affliction::Blinded,
                        spell == MonsterSpell::Blind && !her.has_from_gear(Property::AstralVision));
        assault.got.add(Affliction::ItemCursed, spell == MonsterSpell::CurseItems && curses_an_item(assault.dice, her));
    }
}

} // namespace farlook
