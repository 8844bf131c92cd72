#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

#include <optional>

namespace farlook {

/// What a wish asks for.
struct Wish {
    const ItemKind* kind = nullptr;
    const Artifact* artifact = nullptr;
    const Species* species = nullptr;
    int count = 1;
    std::optional<int> enchantment; ///< A signed number, which on a wand or tool asks for charges.
    std::optional<int> charges;
    std::optional<CurseStatus> curse_status;
    bool erodeproof = false;
    bool greased = false;
    bool poisoned = false;
};

/// The part of a wish that decides whether an artifact comes.
struct ArtifactWish {
    enum class Result : unsigned char { Granted, Wasted, PlainItem };

    bool exists = false;
    bool own_quest_artifact = false;
    int others = 0; ///< The artifacts created so far.

    Result operator()(Dice& dice) const;
};

/// What a wish brings. A figure is there only if the wish decides it.
struct Wished {
    const ItemKind* kind = nullptr;
    int quantity = 1;
    std::optional<int> enchantment;
    std::optional<int> charges;
    std::optional<CurseStatus> curse_status;
    bool cursed_unasked = false;
    bool erodeproof = false;
    bool greased = false;
    bool falls_short = false; ///< In anything but its kind and species.
};

/// Whether a corpse, tin, egg or figurine comes of the species asked for. Throws Unsupported if that is not known.
bool grants_species(const Wish& wish);
/// All but the artifact.
Wished grant_wish(Dice& dice, const Character& her, const Wish& wish);

} // namespace farlook
