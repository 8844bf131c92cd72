#pragma once

#include "model/mechanics/striking/passive_harm.h"
#include "model/mechanics/striking/quarry.h"

namespace farlook {

/// What her own attack has brought on her. It is ordered, so that equal ones merge.
struct Backlash {
    Fate fate;
    int answers_survived = 0; ///< Those whose damage `PassiveHarm` has yet to settle.
    int freezes = 0;          ///< Times that she was paralysed; `roll_paralysis` says for how long.
    bool stunned = false;
    bool stoned = false;
    bool eroded = false;
    bool disenchanted = false;
    bool shattered = false;

    auto operator<=>(const Backlash&) const = default;
};

/// What of hers meets the monster in a blow.
struct Contact {
    const Item* eroding = nullptr; ///< The weapon that its passive attack can wear down.
    const Item* drained = nullptr; ///< The weapon or gloves that it can disenchant.
    bool bare = false;             ///< Her skin touches it.
};
/// A blow with that weapon, or with null a punch.
Contact contact_by_hand(const Character& her, const Item* weapon);

/// Hit points that she loses whether or not her blow kills: acid if it `touched`, and the Oracle's missiles.
int roll_splash_damage(Dice& dice, const Character& her, const Species& species, int level, bool touched);
/// Those that she loses to the fire, cold or shock of a monster that is alive and not cancelled, hit or miss.
int roll_aura_damage(Dice& dice, const Character& her, const Species& species, int level);

/// The monster's whole passive answer to one blow. A blow has `touched` if it changed its hit points.
void answer_blow(Dice& dice, const Character& her, const Quarry& quarry, const PassiveHarm& harm, Target& target,
                 const Contact& contact, bool touched, Backlash& backlash);

/// A mold or jelly that feeds on her warmth divides once its maximum hit points pass this.
constexpr int largest_undivided(int level) {
    return (level + 1) * 8;
}

/// The longest of so many paralyses, in turns.
int roll_paralysis(Dice& dice, const Character& her, const Species& species, int level, int freezes);

} // namespace farlook
