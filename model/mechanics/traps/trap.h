#pragma once

#include "model/mechanics/harm/health.h"
#include "model/mechanics/harm/item_destruction.h"

#include <optional>
#include <span>
#include <string_view>

namespace farlook {

// clang-format off
enum class TrapKind : unsigned char {
    Arrow, Dart, FallingRock, SqueakyBoard, Bear, LandMine, RollingBoulder, SleepingGas, Rust, Fire, Pit, SpikedPit,
    Hole, TrapDoor, Teleportation, LevelTeleporter, Web, Magic, AntiMagic, Polymorph,
};

enum class TrapEffect : unsigned char {
    Hit, Poisoned, Escaped, RanOut, Squeaked, Held, WoundedLeg, Slept, Fell, Teleported, AskedWhere, Polymorphed, Confused,
    MonstersSummoned, Blinded, GainedCharisma, RemoveCurse, InvisibilityToggled, GearEroded, ItemsDestroyed,
    BootsChanged, CuredSliming, DiedAgain,
    // Those of a box; a magic trap too may explode or burn.
    Dud, Explosion, PoisonGas, GasCloud, Needle, Fire, Shock, Paralysis, StunGas,
};
// clang-format on

/// "arrow trap" and so on, in the order of TrapKind.
std::span<const std::string_view> trap_names();
std::optional<TrapKind> trap_named(std::string_view name);

struct Trap {
    TrapKind kind = TrapKind::Pit;
    bool seen = false;
    bool sprung = false;      ///< It has fired before.
    bool forced = false;      ///< She is on it whether or not she flies, and has no chance to escape it.
    bool no_teleport = false; ///< Its level forbids teleporting.
    int bottom = 0;           ///< The deepest level to which a fall or a teleport can take her.
};

/// What a trap has done to her. Equal ones merge.
struct TrapResult {
    explicit TrapResult(const Character& her) : health(her) {}

    Health health;
    unsigned long effects = 0;
    int turns = 0;  ///< Held, asleep or paralysed.
    int levels = 0; ///< Downwards.
    int energy = 0; ///< These two are changes.
    int maximum_energy = 0;

    void add(TrapEffect effect, bool happened = true) {
        effects |= (happened ? 1UL : 0UL) << static_cast<unsigned>(effect);
    }
    bool has(TrapEffect effect) const { return ((effects >> static_cast<unsigned>(effect)) & 1U) != 0; }
    /// Points of Strength and Constitution.
    int attributes_lost() const { return -health.change(Attribute::Strength) - health.change(Attribute::Constitution); }
    Phrase describe() const { return health.describe(); }
    auto operator<=>(const TrapResult&) const = default;
};

/// She comes onto the trap, on foot. `destruction` is made for her.
TrapResult step_on(Dice& dice, const Character& her, const ItemDestruction& destruction, const Trap& trap);

} // namespace farlook
