#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"
#include "model/mechanics/fate.h"

namespace farlook {

/// The dice of a passive attack, for a monster of that level.
int passive_dice(const Attack& attack, int level);

/// The damage of a monster's passive answers. Until the attack is over only whether each kills her is rolled, so
/// that the rolls of two answers do not multiply with those of two blows.
class PassiveHarm {
public:
    /// One more answer, after `survived` that are not yet in her fate.
    void suffer(Dice& dice, const Character& her, const Attack& attack, int level, Fate& fate, int& survived) const;
    /// Takes the hit points of the answers that she survived.
    void settle(Dice& dice, const Character& her, const Attack& attack, int level, Fate& fate, int survived) const;

private:
    struct Survivable {
        Fraction chance;
        Distribution<int> damage; ///< Given that she survives.
    };
    const Survivable& survivable(int count, int sides, int hit_points) const;

    using Known = std::map<std::tuple<int, int, int>, Survivable>;
    std::shared_ptr<Known> known_ = std::make_shared<Known>();
};

} // namespace farlook
