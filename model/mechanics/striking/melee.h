#pragma once

#include "model/mechanics/striking/blow.h"
#include "model/mechanics/striking/passive.h"

#include <optional>

namespace farlook::setting {
constexpr Setting<bool> double_punch{"melee/skilled-hands-punch-twice"};
constexpr Setting<bool> one_roll_for_two{"melee/one-roll-lands-both-weapons"};
} // namespace farlook::setting

namespace farlook {

struct SilverRings {
    bool left = false;
    bool right = false;
};

/// Those that her inventory shows to be silver.
SilverRings silver_rings_of(const Character& her);

/// How one attack of hers has ended. It is ordered, so that equal ones merge.
struct Exchange {
    Target target;
    Backlash backlash;
    int hits = 0;
    bool touched = false; ///< While the attack lasts: whether the latest blow changed the monster's hit points.
    bool over = false;

    Phrase describe() const;
    auto operator<=>(const Exchange&) const = default;
};

/// Forgets what the tally does not need, so that more states merge.
void keep_for(Tally tally, const Character& her, Exchange& exchange);

/// Her attacks on one monster with what she wields. Her skills are those of `her`; one that is not known is basic.
class Melee {
public:
    /// Throws BadInput if she cannot attack so, and Unsupported if Farlook does not know what would happen.
    Melee(Character her, const Monster& foe, std::optional<SilverRings> rings = {});

    const Character& her() const { return her_; }
    const Quarry& quarry() const { return quarry_; }

    /// One whole attack: both weapons, both punches or all the attacks of her form, with the monster's passive answer
    /// to each.
    Exchange operator()(Dice& dice, Tally tally = Tally::All) const;

    // The parts, for a fight of many attacks in her own form. The monster is as it was at first, and `passive.h` has
    // its answers.

    /// Whether this attack has a second blow.
    bool strikes_twice(Dice& dice) const;
    /// The first (0) or second (1) blow: its roll to hit and its damage.
    Blow swing(Dice& dice, int number, bool one_of_two) const;
    /// All the blows of one attack, as if the first could not end it.
    Blow whole_attack(Dice& dice) const;

private:
    friend class Flurry;

    Exchange exchange_blows(Dice& dice, Tally tally) const;
    Stroke stroke(int number, bool one_of_two) const;
    /// Without what her weapon and her skill add.
    int plain_highest_hit(const Target& target) const;
    int highest_hit(Dice& dice, const Target& target, int number) const;
    Blow swing(Dice& dice, const Target& target, int number, bool one_of_two) const;
    void stir(Dice& dice, Target& target) const;
    bool divides(const Item* weapon) const;
    void land(Dice& dice, Exchange& exchange, const Blow& blow, const Item* weapon) const;
    void answer(Dice& dice, Exchange& exchange, int number) const;
    void frighten(Dice& dice, Target& target) const;

    Character her_;
    Quarry quarry_;
    PassiveHarm harm_;
    SilverRings rings_;
    bool one_roll_;
};

} // namespace farlook
