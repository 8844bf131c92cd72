#include "model/mechanics/mauling/handlers.h"

#include "model/mechanics/harm/artifact_touch.h"
#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/harm/poison.h"
#include "model/mechanics/mauling/settings.h"
#include "model/mechanics/striking/weapon_kinds.h"

namespace farlook {
namespace {

/// A special effect that works one time in so many, if it gets through.
bool takes_effect(Assault& assault, int odds, const Why& why) {
    return assault.gets_through() && assault.dice.one_in(odds, why);
}

/// The same for one that magic cancellation does not stop.
bool takes_effect_regardless(Assault& assault, int odds, const Why& why) {
    return !assault.it.cancelled() && assault.dice.one_in(odds, why);
}

/// The looks of four helmets are shuffled in each game, and one look has a visor.
bool visor_guards(Assault& assault) {
    const Possession* helmet = assault.her().worn(Slot::Helmet);
    if (helmet == nullptr || !helmet->kind->is_shuffled()) {
        return false;
    }
    if (!helmet->identified) {
        return helmet->appearance == "visored helmet";
    }
    assault.dice.assume(
        tr("Your helmet is not the one that looks like a visored helmet, which would shield your eyes."));
    return false;
}

bool has_blue_scales(const Character& her) {
    return her.form_is("blue dragon") || her.wears("blue dragon scales") || her.wears("blue dragon scale mail");
}

} // namespace

Wound envenom(Assault& assault) {
    const Character& her = assault.her();
    if (!her.has(Property::PoisonResistance) && takes_effect(assault, 8, {tr("It is poisoned"), "mauling/poison"})) {
        const DamageKind kind = assault.attack.damage;
        const Attribute attribute = kind == DamageKind::Poison            ? Attribute::Strength
                                    : kind == DamageKind::PoisonDexterity ? Attribute::Dexterity
                                                                          : Attribute::Constitution;
        assault.got.add(Affliction::Poisoned,
                        poison(assault.dice, her, assault.health, {.attribute = attribute, .rarity = 30}));
    }
    return Wound::Full;
}

Wound put_to_sleep(Assault& assault) {
    assault.got.add(Affliction::Slept, !assault.her().has(Property::SleepResistance) && !is_helpless(assault.her()) &&
                                           takes_effect(assault, 5, {tr("It puts you to sleep"), "mauling/sleep"}));
    return Wound::Full;
}

Wound paralyse(Assault& assault) {
    assault.got.add(Affliction::Paralysed, !assault.her().has(Property::FreeAction) && !is_helpless(assault.her()) &&
                                               takes_effect(assault, 3, {tr("It freezes you"), "mauling/paralyse"}));
    return Wound::Full;
}

Wound blind(Assault& assault) {
    const Character& her = assault.her();
    const AttackKind kind = assault.attack.kind;
    assault.dice.note({{}, "mauling/blind"});
    if (her.form_has(Trait::Eyeless) || her.has_from_gear(Property::AstralVision)) {
        return Wound::None;
    }
    const bool guarded = kind == AttackKind::Claw     ? her.worn(Slot::Eyes) != nullptr || visor_guards(assault)
                         : kind == AttackKind::Engulf ? her.is_blind() || her.is(Condition::Asleep)
                                                      : assault.it.cancelled();
    assault.got.add(Affliction::Blinded, !guarded);
    return Wound::None;
}

Wound stun(Assault& assault) {
    if (!takes_effect_regardless(assault, 4, {tr("It stuns you, for half the damage"), "mauling/stun"})) {
        return Wound::Full;
    }
    assault.got.add(Affliction::Stunned, assault.attack.dice > 0);
    return Wound::Half;
}

Wound confuse(Assault& assault) {
    assault.got.add(Affliction::Confused,
                    takes_effect_regardless(assault, 4, {tr("It confuses you"), "mauling/confuse"}));
    return Wound::None;
}

Wound slow(Assault& assault) {
    const Character& her = assault.her();
    assault.got.add(Affliction::Slowed,
                    (her.has_intrinsic(Property::Speed) || her.has_intrinsic(Property::VeryFastSpeed)) &&
                        !(has_blue_scales(her) && assault.game()[setting::scales_stop_slowing]) &&
                        takes_effect(assault, 4, {tr("It slows you"), "mauling/slow"}));
    return Wound::Full;
}

Wound prick_legs(Assault& assault) {
    const Character& her = assault.her();
    const bool reaches = (!her.is_airborne() && !her.is(Condition::Riding)) ||
                         (assault.it.species().has(Trait::Flies) && assault.game()[setting::fliers_reach_legs]);
    if (!reaches || assault.it.cancelled()) {
        return Wound::None;
    }
    if (const Possession* boots = her.worn(Slot::Boots)) {
        const bool over = (boots->is("low boots") || boots->is("iron shoes")) &&
                          assault.dice.one_in(2, {tr("It pricks above your shoe"), "mauling/legs"});
        if (!over && !assault.dice.one_in(5, {tr("It pricks through your boot"), "mauling/legs"})) {
            return Wound::None;
        }
    }
    assault.got.add(Affliction::LegsWounded);
    return Wound::Full;
}

Wound infect(Assault& assault) {
    assault.dice.note({{}, "mauling/disease"});
    const bool resisted = assault.her().has(Property::SicknessResistance);
    assault.got.add(Affliction::Sick, !resisted);
    return resisted && assault.attack.damage == DamageKind::Disease ? Wound::None : Wound::Full;
}

Wound pass_lycanthropy(Assault& assault) {
    const Character& her = assault.her();
    if (!her.is(Condition::Lycanthropy) && !her.has(Property::ProtectionFromShapeChangers) &&
        !weapon_defends(her, DamageKind::Lycanthropy) &&
        takes_effect(assault, 4, {tr("The bite infects you"), "mauling/lycanthropy"})) {
        assault.got.add(Affliction::Lycanthropy);
        assault.hurt(roll_retouch(assault.dice, her, true));
    }
    return Wound::Full;
}

Wound slime(Assault& assault) {
    const Character& her = assault.her();
    assault.dice.note({{}, "mauling/slime"});
    if (!assault.gets_through()) {
        return Wound::Full;
    }
    const bool flaming = her.form() != nullptr && is_fiery(*her.form());
    if (flaming || her.form_is("green slime") || her.has(Property::Unchanging)) {
        return Wound::None;
    }
    assault.got.add(Affliction::Slimed, !her.is(Condition::Sliming));
    return Wound::Full;
}

} // namespace farlook
