#pragma once

#include "model/mechanics/harm/item_destruction.h"
#include "model/mechanics/striking/quarry.h"

namespace farlook {

enum class Magic : unsigned char {
    Striking,
    Slow,
    Speed,
    Turning,
    Polymorph,
    Cancellation,
    Teleport,
    Invisibility,
    Draining, // beams
    Missile,
    Fire,
    Cold,
    Lightning,
    Sleep,
    Death, // rays
    Fireball,
    ChainLightning,
};

/// A wand or spell, aimed at a monster in a straight line.
struct Zap {
    const Character& her;
    const Quarry& quarry;
    Magic magic;
    std::string_view school; ///< Of a spell; empty for a wand.
    int distance;
    const ItemDestruction& destroy; ///< Of her pack.
    bool pack_bursts;               ///< Something in it hurts her if a blast of this magic destroys it.

    bool is_spell() const { return !school.empty(); }
    /// What her Intelligence makes of a spell's damage. A wand's is unchanged.
    int empowered(int damage) const;
    /// A Knight with the Magic Mirror of Merlin.
    bool doubles() const;
};

/// What a zap has done. It is ordered, so that equal ones merge.
struct Zapped {
    Target target;
    Fate fate;
    bool hit = false;
    bool reflected = false;
    bool resisted = false;
    bool affected = false;
    bool came_close = false; ///< It was teleported, but to her side.
    bool slept = false;
    bool stoned = false;
    bool struck_dead = false; ///< By a gaze or a death ray, which take no hit points.

    Phrase describe() const;
    auto operator<=>(const Zapped&) const = default;
};

/// Rolls the monster's magic resistance, and records a success.
bool roll_resistance(Dice& dice, const Zap& zap, Zapped& result);
/// These also let a gas spore that dies beside her explode.
void wound(Dice& dice, const Zap& zap, Zapped& result, int damage);
void slay(Dice& dice, const Zap& zap, Zapped& result);

/// Each has six sides.
int dice_of_ray(const Character& her, Magic magic, bool is_spell);
DamageKind kind_of_ray(Magic magic);

void send_beam(Dice& dice, const Zap& zap, Zapped& result);
/// A ray, followed to its end; or chain lightning.
void send_ray(Dice& dice, const Zap& zap, Zapped& result);
/// One fireball that flies like a ray.
void send_fireball(Dice& dice, const Zap& zap, Zapped& result);
/// Why a skilled caster's blasts cannot be followed, as a clause. Empty if they can.
Phrase objection_to_blasts(const Zap& zap);
/// A skilled caster's fireball or cone of cold: several blasts around the monster's square.
void send_blasts(Dice& dice, const Zap& zap, Zapped& result);

} // namespace farlook
