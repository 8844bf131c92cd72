#pragma once

#include "model/game/item.h"

#include <string>
#include <vector>

namespace farlook {

enum class Hand : unsigned char { Unknown, Left, Right };

/// A stack in the hero's pack, or inside one of her containers.
struct Possession : Item {
    char letter = '\0';
    Hand hand = Hand::Unknown; ///< Of a worn ring.
    bool offhand = false;      ///< Wielded as her second weapon. It is not `wielded`, and confers nothing as such.
    bool embedded = false;     ///< Dragon armor that has merged with her form. It is not `worn`.
    bool identified = true;    ///< False if its kind is only supposed.
    bool holds_more = false;   ///< A container that holds things which `contents` does not list.
    bool quivered = false;
    bool alternate = false; ///< Ready to be swapped in, and not in hand.
    std::string appearance; ///< "silver ring", if her inventory shows that in place of a name.
    std::vector<Possession> contents;
};

} // namespace farlook
