#pragma once

#include "model/mechanics/harm/health.h"
#include "model/mechanics/harm/item_destruction.h"

namespace farlook {

struct Ray {
    DamageKind kind = DamageKind::MagicMissile; ///< Death for a wand's; Disintegration for a dragon's.
    int dice = 6;
    bool halved_as_spell = false; ///< Half spell damage counts: never for a breath.
};

/// What a ray has done to her. Equal ones merge.
struct RayResult {
    explicit RayResult(const Character& her) : fate(her) {}

    Fate fate;
    Losses losses; ///< Without their damage, which is in the fate.
    bool poisoned = false;
    bool slept = false;
    bool armor_destroyed = false;
    bool armor_eroded = false;
    bool weapon_eroded = false;

    Phrase describe() const { return fate.describe(); }
    auto operator<=>(const RayResult&) const = default;
};

/// Whether a ray hits someone of that armor class. A spell's caster has a `bonus`.
bool ray_hits(Dice& dice, int armor_class, int bonus = 0);

/// A ray that has hit her, and is not reflected. The flash of lightning is left to the caller, as it blinds on a miss
/// too.
RayResult suffer_ray(Dice& dice, const Character& her, const ItemDestruction& destruction, const Ray& ray);

bool resists_death_ray(const Character& her);

} // namespace farlook
