#pragma once

#include "model/mechanics/harm/health.h"

namespace farlook {

/// What comes of opening a spellbook.
struct Study {
    enum class Mishap : unsigned char {
        None,
        Teleport,
        ChosenTeleport,
        FoiledTeleport,
        Aggravation,
        Blindness,
        LostGold,
        Confusion,
        Poison,
        Explosion
    };

    explicit Study(const Character& her) : health(her) {}

    Health health;
    Mishap mishap = Mishap::None;
    bool completed = false;
    bool fell_asleep = false;
    bool book_destroyed = false;
    bool gloves_corroded = false;
    int study_turns = 0;
    int helpless_turns = 0;
    int turns = 0; ///< Of blindness or confusion.
};

/// For a book that holds a spell. `no_teleport` is of her level.
Study study_book(Dice& dice, const Character& her, const Item& book, bool dull, bool no_teleport);

} // namespace farlook
