#pragma once

#include "model/mechanics/fate.h"

namespace farlook {

// clang-format off
enum class ScrollEffect : unsigned char {
    ArmorDestroyed, WeaponDestroyed, Burned, Doomed, Amnesia, Punished, CursedItems, Disenchanted, Dulled,
    Eroded, Hardened,
    LostErodeproofing, Summoned, LevelTeleported, Helpless, Discharged, Roused, Confused, Stunned, Blinded, VeryFast,
    Teleported, Darkened, Genocide, Enchanted, Erodeproofed, UncursedItems, Freed, Identified, OffersCharging,
    Energized, ChoosesDestination, CuredConfusion, CuredSliming, HandsGlow, Tamed, Scared, Revealed, Lit, OffersCloud,
    OffersDraining, OffersFlame, Hurt, Allies, LostLuck,
};
// clang-format on

/// What a scroll has done to her. Equal ones merge.
struct ScrollResult {
    static constexpr int everything = -1;

    explicit ScrollResult(const Character& her) : fate(her) {}

    Fate fate;
    std::uint64_t effects = 0;
    int turns = 0; ///< Of the conditions that it brings, added up.
    int items_cursed = 0;
    int items_uncursed = 0;
    int items_blessed = 0;
    int items_burned = 0;
    int identified = 0; ///< Or `everything`.
    int monsters = 0;
    int spells_forgotten = 0;
    int skills_lost = 0;
    int confusing_touches = 0;
    int energy_change = 0;
    int maximum_energy_change = 0;
    int new_depth = 0;   ///< 0 if she stays, or if it is not known.
    bool coarse = false; ///< Her hit points, `turns` and `items_burned` were not followed.

    void add(ScrollEffect effect, bool happened = true) {
        effects |= happened ? std::uint64_t{1} << static_cast<unsigned>(effect) : 0;
    }
    bool has(ScrollEffect effect) const { return ((effects >> static_cast<unsigned>(effect)) & 1U) != 0; }
    Phrase describe() const { return fate.describe(); }
    auto operator<=>(const ScrollResult&) const = default;
};

/// A scroll that is no longer in her pack, and what a Character does not say.
struct Scroll {
    const ItemKind* kind = nullptr;
    CurseStatus curse_status = CurseStatus::Uncursed;
    bool unidentified = false;
    bool aimed_at_self = false; ///< Where she may place a tower of flame.
    bool coarse = false;        ///< Follow a burning pack as a large one is followed.
    bool can_be_mapped = true;  ///< Her level.
    bool rocks_can_fall = true; ///< On her level.
    bool no_teleport = false;   ///< On her level.
    int spells = 0;
    int skill_advances = 0;
    int bottom = 0; ///< The deepest level to which a level teleport can take her.
};

/// She names a harmless monster for genocide, asks for the level below, and declines every other offer.
ScrollResult read_scroll(Dice& dice, const Character& her, const Scroll& scroll);

/// Whether she chooses where a scroll of fire erupts.
bool places_fire(const Character& her, CurseStatus scroll);

} // namespace farlook
