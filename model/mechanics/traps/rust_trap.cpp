#include "model/mechanics/fate.h"
#include "model/mechanics/harm/wear.h"
#include "model/mechanics/traps/encounter.h"

namespace farlook::setting {
constexpr Setting<bool> form_takes_all_water{"traps/golem-and-gremlin-take-all-the-water"};
constexpr Setting<bool> any_shield_stops_water{"traps/any-shield-stops-the-water"};
constexpr Setting<bool> rust_trap_wets{"traps/rust-trap-is-water-damage"};
} // namespace farlook::setting

namespace farlook {
namespace {

enum class Splashed { Head, LeftArm, RightArm, Body };

/// Says whether the water did anything to her form.
bool drench_form(TrapEncounter& on) {
    Health& health = on.result.health;
    const int maximum = maximum_hit_points(on.her, health);
    if (on.her.form_is("iron golem")) {
        on.dice.note({tr("An iron golem rusts away"), "traps/rust"});
        on.hurt(halved_by(on.her, Property::HalfPhysicalDamage, maximum));
        return true;
    }
    if (!on.her.form_is("gremlin") || !on.dice.chance(2, 3, {tr("The water makes you multiply"), "traps/rust"})) {
        return false;
    }
    if (health.fate.hit_points > 1) {
        on.hurt(health.fate.hit_points / 2);
        set_maximum_hit_points(on.her, health, maximum - maximum / 2);
    }
    return true;
}

void drench_gear(TrapEncounter& on) {
    const Character& her = on.her;
    Wear wear;
    const auto rust = [&](const Possession* piece) {
        return piece == nullptr ? Eroded::Nothing : erode(on.dice, her, wear, *piece, {.kind = Erosion::Rust});
    };
    const auto rust_held = [&](const Possession* held) {
        if (held != nullptr) {
            Item after = *held;
            erode_weapon(on.dice, her, after, Erosion::Rust);
            wear.change(*held, after);
            on.result.add(TrapEffect::ItemsDestroyed,
                          held->is("potion of acid") && !held->greased && on.game()[setting::rust_trap_wets]);
        }
    };
    switch (on.dice.pick<Splashed>({{1, Splashed::Head, tr("your head")},
                                    {1, Splashed::LeftArm, tr("your left arm")},
                                    {1, Splashed::RightArm, tr("your right arm")},
                                    {2, Splashed::Body, tr("your torso")}},
                                   {tr("Where the water hits"), "traps/rust"})) {
    case Splashed::Head:
        rust(her.worn(Slot::Helmet));
        break;
    case Splashed::LeftArm: {
        const Possession* shield = her.worn(Slot::Shield);
        if (rust(shield) == Eroded::Nothing && (shield == nullptr || !on.game()[setting::any_shield_stops_water])) {
            const bool both_hands = her.weapon() != nullptr && her.weapon()->kind->has(ItemFlag::TwoHanded);
            rust_held(both_hands ? her.weapon() : her.second_weapon());
            rust(her.worn(Slot::Gloves));
        }
        break;
    }
    case Splashed::RightArm:
        rust_held(her.weapon());
        rust(her.worn(Slot::Gloves));
        break;
    case Splashed::Body:
        rust(wear.on_torso(her));
        break;
    }
    on.result.add(TrapEffect::GearEroded, wear.eroded());
}

} // namespace

void rust_trap(TrapEncounter& on) {
    if (!drench_form(on) || !on.game()[setting::form_takes_all_water]) {
        drench_gear(on);
    }
}

} // namespace farlook
