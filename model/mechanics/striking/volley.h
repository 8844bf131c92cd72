#pragma once

#include "model/mechanics/striking/blow.h"

namespace farlook {

/// How a throw has ended. It is ordered, so that equal ones merge.
struct Flight {
    enum class Way : unsigned char { AtIt, Astray, Down };

    Target target;
    Fate fate;
    Way way = Way::AtIt; ///< Where the next missile goes: the game keeps the direction of one that slipped.
    int shots = 0;
    int hits = 0;           ///< At most 1 for a cheap tally.
    bool fatal_hit = false; ///< The last hit brought her own death.
    bool returned = false;
    bool over = false;

    Phrase describe() const;
    auto operator<=>(const Flight&) const = default;
};

/// One throw or volley at a monster in a straight line.
class Volley {
public:
    Volley(Character her, const Monster& foe, const Item& stack, int distance);

    const Character& her() const { return her_; }
    Flight operator()(Dice& dice, Tally tally) const;

private:
    bool slips(Dice& dice, Flight& flight) const;
    int highest_hit(Dice& dice, const Target& target) const;
    Blow shoot(Dice& dice, const Target& target) const;
    void stir(Dice& dice, Target& target, bool hit) const;
    void come_back(Dice& dice, Flight& flight, bool slipped) const;

    Character her_;
    Quarry quarry_;
    Item stack_;
    bool in_range_;
    int distance_; ///< When it lands, after any recoil.
};

} // namespace farlook
