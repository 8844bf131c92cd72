#include "model/mechanics/harm/reverting.h"
#include "model/mechanics/zapping/zap.h"

namespace farlook::setting {
constexpr Setting<bool> resisted_blast_rounds_up{"zapping/a-resisted-blast-rounds-up"};
} // namespace farlook::setting

namespace farlook {
namespace {

int damage_of_a_skilled_blast(const Zap& zap) {
    return zap.empowered(zap.her.level() / 2 + 1);
}

void blast(Dice& dice, const Zap& zap, Zapped& result, int damage, bool covers_her) {
    const bool fire = zap.magic == Magic::Fireball;
    const Species& species = zap.quarry.species();
    result.hit = true;
    if (damage != 0 && !result.target.dead && !species.resists(fire ? Resistance::Fire : Resistance::Cold)) {
        const int felt = roll_resistance(dice, zap, result)
                             ? (damage + (zap.her.game()[setting::resisted_blast_rounds_up] ? 1 : 0)) / 2
                             : damage;
        wound(dice, zap, result, species.resists(fire ? Resistance::Cold : Resistance::Fire) ? 2 * felt : felt);
    }
    if (covers_her && zap.pack_bursts) {
        zap.destroy(dice, result.fate, Exposure::outright(fire ? DamageKind::Fire : DamageKind::Cold, damage));
    }
    if (covers_her && damage > 0 && !zap.her.has(fire ? Property::FireResistance : Property::ColdResistance)) {
        hurt(dice, zap.her, result.fate, damage);
    }
}

} // namespace

void send_fireball(Dice& dice, const Zap& zap, Zapped& result) {
    // One that bursts a square short still covers the monster.
    if (dice.chance(15 - zap.distance, 7, {tr("The fireball goes far enough"), "zapping/ray"})) {
        blast(dice, zap, result, dice.total(12, 6, {tr("Damage, 12d6"), "zapping/blast"}), zap.distance == 1);
    }
}

Phrase objection_to_blasts(const Zap& zap) {
    const Character& her = zap.her;
    if (zap.distance > (her.is_blind() ? 1 : 2)) {
        return {};
    }
    if (zap.pack_bursts) {
        return tr("each can burst things in your pack, which may kill you even if you resist the blast");
    }
    const bool outlast_her_form =
        can_revert(her) &&
        !her.has(zap.magic == Magic::Fireball ? Property::FireResistance : Property::ColdResistance) &&
        8 * damage_of_a_skilled_blast(zap) >= her.hit_points();
    return outlast_her_form ? tr("they can outlast your form, and may then kill you") : Phrase();
}

void send_blasts(Dice& dice, const Zap& zap, Zapped& result) {
    const int damage = damage_of_a_skilled_blast(zap);
    const int further = dice.uniform(1, 8, {tr("Blasts after the first"), "zapping/blasts"});
    blast(dice, zap, result, damage, zap.distance == 1);
    result = dice.repeat(
        result, further, {tr("The further blasts"), "zapping/blasts"},
        [](const Zapped& now) { return now.fate.over(); },
        [&](Zapped now) {
            // Each is centred on one of the nine squares around the monster, if she can see that square.
            const bool covers_her = zap.her.is_blind()
                                        ? zap.distance == 1
                                        : dice.chance(3 - zap.distance, 3, {tr("It covers you"), "zapping/blasts"});
            blast(dice, zap, now, damage, covers_her);
            return now;
        });
}

} // namespace farlook
