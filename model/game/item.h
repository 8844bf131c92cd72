#pragma once

#include "model/game/game.h"

#include <string>
#include <string_view>
#include <vector>

namespace farlook {

enum class CurseStatus { Cursed, Uncursed, Blessed };

/// "cursed", "uncursed" or "blessed".
std::string_view curse_status_name(CurseStatus status);

/// One inventory slot whose kind is known. It is ordered, so it can be part of a rule's state.
struct Item {
    const ItemKind* kind = nullptr;
    const Species* species = nullptr; ///< Of a corpse, statue, figurine, egg or tin.
    const Artifact* artifact = nullptr;
    const ItemKind* scales = nullptr; ///< The dragon scales that a variant has melded onto a suit.
    std::string_view material;        ///< A variant's word for what it is made of, if stated. The game owns the text.
    int quantity = 1;
    CurseStatus curse_status = CurseStatus::Uncursed;
    int enchantment = 0;
    int charges = 0;
    int recharges = 0;
    int erosion = 0;           ///< Rusty, burnt or cracked: 0 to 3.
    int secondary_erosion = 0; ///< Corroded or rotted: 0 to 3.
    bool charges_known = false;
    bool erodeproof = false;
    bool greased = false;
    bool diluted = false;
    bool poisoned = false;
    bool partly_used = false; ///< Partly eaten or burnt down.
    bool lit = false;
    bool worn = false;
    bool wielded = false;

    bool is(std::string_view kind_name) const { return kind->name == kind_name; }
    bool blessed() const { return curse_status == CurseStatus::Blessed; }
    bool cursed() const { return curse_status == CurseStatus::Cursed; }

    auto operator<=>(const Item&) const = default;
};

/// Whether the games show "+N" on such an item.
bool takes_enchantment(const ItemKind& kind);

} // namespace farlook
