#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/traps/encounter.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> magic_trap_toggles_invisibility{"traps/magic-trap-toggles-invisibility"};
constexpr Setting<bool> anti_magic_hurts{"traps/anti-magic-hurts-the-resistant"};
constexpr Setting<bool> anti_magic_drains_all{"traps/anti-magic-drains-everyone-alike"};
constexpr Setting<bool> energy_drain_is_softened{"traps/energy-drain-is-softened"};
} // namespace farlook::setting

namespace farlook {
namespace {

enum class TrapMagic { Monsters, Nothing, Invisibility, Flame, Charisma, RemoveCurse };

void implode(TrapEncounter& on) {
    const Character& her = on.her;
    const auto wards = [&](const Possession& item) {
        return item.artifact != nullptr && item.artifact->carried_defense == DamageKind::MagicMissile &&
               item.artifact->name != her.role().quest_artifact;
    };
    const int count = 1 + (her.has(Property::HalfPhysicalDamage) || her.has(Property::HalfSpellDamage) ? 1 : 0) +
                      (her.wields_artifact("Magicbane") ? 1 : 0) + (std::ranges::any_of(her.pack(), wards) ? 1 : 0);
    const int damage = on.dice.total(count, 4, {tr("Your magic resistance implodes"), "traps/anti-magic"});
    on.hurt(her.has(Property::Phasing) ? (damage + 3) / 4 : damage);
}

void drain_energy(const TrapEncounter& on, TrapResult& result) {
    Dice& dice = on.dice;
    const Why why{tr("Energy drained"), "traps/drain"};
    const Why lasting{tr("Maximum energy lost"), why.source};
    const bool alike = on.game()[setting::anti_magic_drains_all];
    const bool softened = on.game()[setting::energy_drain_is_softened];
    int energy = on.her.energy();
    int maximum = on.her.maximum_energy();
    int drain = alike ? dice.total(2, 6, why) : dice.uniform(2, on.her.level() + 1, why);
    if (alike && maximum > drain) {
        const int part = dice.uniform(1, drain / 2, lasting);
        maximum -= part;
        drain -= part;
    }
    if (maximum == 0) {
        return;
    }
    if (softened && drain > (alike ? (energy + maximum) / 3 : std::min(maximum, on.her.level()))) {
        drain = dice.uniform(1, drain, {tr("So large a drain is rolled again"), why.source});
    }
    energy -= drain;
    if (energy < 0) {
        maximum = std::max(maximum - (softened ? dice.uniform(1, -energy, lasting) : -energy), 0);
    }
    result.energy = std::clamp(energy, 0, maximum) - on.her.energy();
    result.maximum_energy = maximum - on.her.maximum_energy();
}

} // namespace

void magic_trap(TrapEncounter& on) {
    TrapResult& result = on.result;
    if (on.dice.one_in(30, {tr("The trap explodes"), "traps/magic"})) {
        on.hurt(on.dice.uniform(1, 10, {tr("Damage from the blast"), "traps/magic"}));
        result.add(TrapEffect::Explosion);
        result.maximum_energy = 2;
        result.energy = on.her.maximum_energy() + 2 - on.her.energy();
        return;
    }
    const long toggles = on.game()[setting::magic_trap_toggles_invisibility] ? 1 : 0;
    switch (on.dice.pick<TrapMagic>({{9, TrapMagic::Monsters, tr("a flash, a roar and monsters")},
                                     {8 - toggles, TrapMagic::Nothing, tr("nothing but a feeling")},
                                     {toggles, TrapMagic::Invisibility, tr("invisibility")},
                                     {1, TrapMagic::Flame, tr("a tower of flame")},
                                     {1, TrapMagic::Charisma, tr("charisma")},
                                     {1, TrapMagic::RemoveCurse, tr("remove curse")}},
                                    {tr("What the magic does"), "traps/magic-effect"})) {
    case TrapMagic::Monsters:
        result.add(TrapEffect::MonstersSummoned);
        result.add(TrapEffect::Blinded, !resists_flash(on.her));
        break;
    case TrapMagic::Invisibility:
        result.add(TrapEffect::InvisibilityToggled);
        break;
    case TrapMagic::Flame:
        result.add(TrapEffect::Fire);
        fire_trap(on);
        break;
    case TrapMagic::Charisma:
        change_attribute(on.her, result.health, Attribute::Charisma, 1);
        result.add(TrapEffect::GainedCharisma, result.health.change(Attribute::Charisma) > 0);
        break;
    case TrapMagic::RemoveCurse:
        result.add(TrapEffect::RemoveCurse);
        break;
    case TrapMagic::Nothing:
        break;
    }
}

void anti_magic_field(TrapEncounter& on) {
    on.dice.note({{}, "traps/anti-magic"});
    if (is_iron_shod(on.her) && on.her.worn(Slot::Boots)->enchantment > 0) {
        on.result.add(TrapEffect::BootsChanged);
        return;
    }
    const bool resists = on.her.has(Property::MagicResistance);
    if (resists && on.game()[setting::anti_magic_hurts]) {
        implode(on);
    }
    if (!on.over() && (!resists || on.game()[setting::anti_magic_drains_all])) {
        on.result = on.dice.merge({tr("Energy drained"), "traps/drain"}, [&] {
            TrapResult result = on.result;
            drain_energy(on, result);
            return result;
        });
    }
}

void polymorph_trap(TrapEncounter& on) {
    on.dice.note({{}, "traps/polymorph"});
    if (is_iron_shod(on.her)) {
        on.result.add(TrapEffect::BootsChanged);
    } else if (!on.her.has(Property::MagicResistance) && !on.her.has(Property::Unchanging)) {
        on.result.add(TrapEffect::Polymorphed);
    }
}

} // namespace farlook
