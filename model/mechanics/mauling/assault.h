#pragma once

#include "model/character/monster.h"
#include "model/mechanics/harm/health.h"
#include "model/mechanics/harm/item_destruction.h"
#include "model/mechanics/harm/wear.h"
#include "model/mechanics/mauling/affliction.h"
#include "model/mechanics/mauling/hour.h"

#include <functional>

namespace farlook {

/// All about a monster's round that its attacks do not change.
struct Assailant {
    /// She must outlive it.
    Assailant(const Character& hero, const Monster& monster, Hour when = {});

    const Character& her;
    Monster foe;
    int level;
    Hour hour;
    /// Nothing is eroded, destroyed or stolen, and nobody is knocked back or summoned.
    bool only_wounds = false;
    /// With `only_wounds`, the damage from her bursting items. Empty for none.
    std::function<int(Dice&, const Exposure&)> bursting;
    ItemDestruction destroy;

    const Species& species() const { return *foe.species; }
    const Item* weapon() const { return foe.weapon ? &*foe.weapon : nullptr; }
    bool cancelled() const { return foe.is(MonsterStatus::Cancelled); }
};

/// How much of a blow's dice is still to be dealt, after its special effect.
enum class Wound : unsigned char { None, Half, Full };

/// What one attack of a round leaves for the next to read, beside her health.
struct Footing {
    bool held = false;
    bool swallowed = false;
    bool apart = false; ///< They are no longer next to each other.
    bool stoning = false;
    bool tentacles_rest = false;
    bool over = false; ///< It makes no more attacks.
    Wear wear;

    auto operator<=>(const Footing&) const = default;
};

/// One attack as it lands. The handler of its kind of damage changes `health`, `footing` and `got`.
struct Assault {
    Dice& dice;
    const Assailant& it;
    Attack attack;
    Health health;
    Footing footing = {};
    Afflictions got = {};
    int roll = 0; ///< On the d20, as `roll_to_land` gives it.

    const Character& her() const { return it.her; }
    const Game& game() const { return it.her.game(); }
    /// Whether neither its cancellation nor her magic cancellation stops the special effect.
    bool gets_through();
    void hurt(int damage);
    /// Ends her form, as rust ends an iron golem. Unchanging does not make that a death.
    void destroy_form();
};

/// Her form, or else a human, as the size and hide that weapons meet.
const Species& body_of(const Character& her);
/// Whether it is taken to be in the water, where its hold drowns her.
bool is_in_water(const Character& her, const Species& species);
bool is_helpless(const Character& her);
/// Whether what she wields is an artifact that wards off that kind of attack.
bool weapon_defends(const Character& her, DamageKind kind);

} // namespace farlook
