#include "model/mechanics/mauling/handlers.h"

#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/harm/defences.h"
#include "model/mechanics/mauling/settings.h"

namespace farlook {
namespace {

bool sleeps_through_gazes(const Character& her) {
    return her.game()[setting::sleep_foils_gazes] && (her.is(Condition::Asleep) || her.is(Condition::Unconscious));
}

void petrifying_gaze(Assault& assault) {
    const Character& her = assault.her();
    if (her.has(Property::Reflection)) {
        assault.dice.note({tr("You reflect the gaze, which kills it if it can see you"), "mauling/gaze"});
        assault.footing.over = !her.has(Property::Invisibility) || assault.it.species().has(Trait::SeesInvisible);
    } else if (!her.is_blind() && !sleeps_through_gazes(her) &&
               petrify(assault.dice, her, assault.health.fate) == Stoning::BecomesStoneGolem) {
        assault.got.add(Affliction::Polymorphed);
        assault.footing.over = true;
    }
}

void fiery_gaze(Assault& assault) {
    Dice& dice = assault.dice;
    if (assault.game()[setting::gaze_burns_armor] &&
        dice.chance(assault.it.level, 20, {tr("It reaches your armor"), "mauling/gaze"})) {
        erode_her_armor(assault, Erosion::Burn);
        assault.footing.wear = {};
    }
    const int damage = dice.total(2, 6, {tr("Damage, %1d%2").arg(2).arg(6), "mauling/gaze"});
    expose_pack(assault, Exposure::to_monster(DamageKind::Fire, damage, assault.it.level));
    assault.hurt(resists_element(assault.her(), DamageKind::Fire) ? 0 : damage);
}

void blast(Assault& assault) {
    const Character& her = assault.her();
    const DamageKind kind = assault.attack.damage;
    const bool resisted = resists_element(her, kind);
    if (assault.game()[setting::spheres_blast]) {
        if (kind == DamageKind::Fire) {
            erode_her_armor(assault, Erosion::Burn);
        }
        const int damage = roll_attack_dice(assault);
        expose_pack(assault, Exposure::outright(kind, damage));
        assault.hurt(resisted ? 0 : damage);
    } else if (!resisted) {
        int damage = roll_attack_dice(assault);
        if (assault.dice.chance(her.dexterity() - 1, 20, {tr("You duck half of the blast"), "mauling/explode"})) {
            damage = (damage + 1) / 2;
        }
        const bool halved = assault.game()[setting::halves_elements] && her.has(Property::HalfPhysicalDamage);
        assault.hurt(halved ? (damage + 1) / 2 : damage);
    }
}

} // namespace

void gaze(Assault& assault) {
    const Character& her = assault.her();
    Dice& dice = assault.dice;
    const DamageKind kind = assault.attack.damage;
    dice.note({{}, "mauling/gaze"});
    if (assault.it.cancelled() || (her.is_hallucinating() && assault.game()[setting::hallucination_foils_gazes] &&
                                   dice.chance(3, 4, {tr("Hallucination foils the gaze"), "mauling/gaze"}))) {
        return;
    }
    if (kind == DamageKind::Stoning) {
        petrifying_gaze(assault);
    } else if (sleeps_through_gazes(her)) {
        return;
    } else if (kind == DamageKind::Blind) {
        const bool dazzled = !resists_flash(her);
        assault.got.add(Affliction::Blinded, dazzled);
        assault.got.add(Affliction::Stunned, dazzled);
    } else if (!her.is_blind() && dice.chance(4, 5, {tr("You meet its gaze"), "mauling/gaze"})) {
        assault.got.add(Affliction::Confused, kind == DamageKind::Confuse);
        assault.got.add(Affliction::Stunned, kind == DamageKind::Stun);
        if (kind == DamageKind::Fire) {
            fiery_gaze(assault);
        }
    }
}

void explode(Assault& assault) {
    const Character& her = assault.her();
    assault.dice.note({{}, "mauling/explode"});
    assault.footing.over = true;
    if (assault.attack.damage == DamageKind::Blind) {
        assault.got.add(Affliction::Blinded, !resists_flash(her));
    } else if (assault.attack.damage == DamageKind::Hallucinate) {
        const bool immune =
            her.form_is("black light") || her.form_is("violet fungus") || body_of(her).has(DamageKind::Stun);
        assault.got.add(Affliction::Hallucinating,
                        !her.is_blind() && !immune && !her.has(Property::HallucinationResistance));
    } else {
        blast(assault);
    }
}

} // namespace farlook
