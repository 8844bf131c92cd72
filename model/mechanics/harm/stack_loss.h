#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

namespace farlook {

/// What fire, cold or shock has destroyed of a pack, and the harm that the bursting did.
struct Losses {
    /// How much is followed beyond the damage and whether anything was lost. Each step multiplies the branches.
    enum class Detail : unsigned char { Any, Classes, ClassesAndCount };

    int damage = 0;
    unsigned classes = 0; ///< A bit for each ItemClass; with Detail::Any, only that of None.
    int count = 0;        ///< Each one of a stack counts.
    /// To the body under her form. Of one stack: what it does instead of `damage`, if the form is lost by then.
    int own_damage = 0;

    bool any() const { return classes != 0; }
    bool has(ItemClass item_class) const { return ((classes >> static_cast<unsigned>(item_class)) & 1U) != 0; }
    Phrase describe() const;
    auto operator<=>(const Losses&) const = default;
};

/// Whether her gloves keep shock from that ring.
bool is_insulated(const Character& her, const Item& ring);
/// Whether fire, cold or shock can single that stack out.
bool is_destroyable(const Game& game, const Item& item, DamageKind kind);
/// The most that its loss can hurt her.
int most_harm_of_loss(const Game& game, const Item& item, DamageKind kind);
/// What its vapor takes from her as it is destroyed.
int harm_of_boiling(const Character& her, const Item& item, DamageKind kind);
/// What becomes of one destroyable stack that is struck.
Losses strike_stack(Dice& dice, const Character& her, const Possession& item, DamageKind kind, Losses::Detail detail);

} // namespace farlook
