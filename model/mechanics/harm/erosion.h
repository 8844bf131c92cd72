#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

namespace farlook {

enum class Erosion : unsigned char { Burn, Rust, Rot, Corrode, Crack };

enum class Eroded : unsigned char {
    Nothing,
    Greased, ///< Its grease kept the harm off, and may be gone.
    Damaged,
    Destroyed,
};

struct Eroding {
    Erosion kind = Erosion::Rust;
    bool grease_protects = true; ///< It never does from fire or rot.
    bool destroys = false;       ///< What is thoroughly eroded already.
    bool hers = true;            ///< False for a monster's item, which her gear does not shield.
};

/// By its material alone.
bool is_prone_to(const Game& game, const ItemKind& kind, Erosion erosion);

/// Erodes one item, unless grease, its proofing or its blessing keeps that off. Her Luck counts whoever has it.
Eroded erode(Dice& dice, const Character& her, Item& item, const Eroding& eroding);
/// The same for a weapon that strikes a rusting or corroding monster, which in 3.4.3 no blessing protects.
Eroded erode_weapon(Dice& dice, const Character& her, Item& weapon, Erosion erosion);
/// Acid from a ray on what she wields.
Eroded splash_with_acid(Dice& dice, const Character& her, Item& weapon);

/// Whether an attack on a random piece of armor ends with this one, after that result, or tries another.
bool ends_the_search(const Game& game, const Item& before, Erosion erosion, Eroded result);

} // namespace farlook
