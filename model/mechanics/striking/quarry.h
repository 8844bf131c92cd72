#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"
#include "model/character/monster.h"
#include "model/mechanics/fate.h"

#include <limits>

namespace farlook {

/// How a monster stands while she strikes at it. Its hit points are rolled only once something hangs on them, since
/// most blows leave a big monster alive whatever it rolled. It is ordered, so that equal ones merge.
struct Target {
    int damage = 0; ///< All that it has lost to her.
    bool dead = false;
    bool rolled = false;
    int hit_points = 0; ///< Until they are rolled, this and `maximum` count from what it started with.
    int maximum = 0;
    int above = 0; ///< Until they are rolled, it is known to have started with more than this.
    int level = 0;
    bool asleep = false;
    bool paralysed = false;
    bool stunned = false;
    bool fleeing = false;
    bool cancelled = false;
    bool divided = false;
    bool pushed_back = false;

    /// Without its hit points and its past: all that her next roll depends on.
    [[nodiscard]] Target stance() const;
    /// Only what an answer reports.
    [[nodiscard]] Target summary() const;
    auto operator<=>(const Target&) const = default;
};

/// The monster that she strikes at.
class Quarry {
public:
    Quarry(const Character& her, const Monster& foe);

    const Monster& monster() const { return foe_; }
    const Species& species() const { return *foe_.species; }
    int armor_class() const { return foe_.armor_class.value_or(species().ac); }
    const Target& at_first() const { return first_; }

    /// Rolls its hit points if it started with at most `limit`.
    void reveal(Dice& dice, Target& target, int limit = std::numeric_limits<int>::max()) const;
    void wound(Dice& dice, Target& target, int damage) const;
    void slay(Dice& dice, Target& target) const;
    /// Half of its hit points go to a copy of it, if it has two or more.
    bool divide(Dice& dice, Target& target) const;

private:
    Monster foe_;
    Distribution<int> hit_points_;
    Target first_;
};

/// The blast of a gas spore that dies beside her.
void suffer_death_blast(Dice& dice, const Character& her, const Species& species, Fate& fate);
/// Whether a sleeping monster wakes at her roll to hit, and not only when it is struck.
bool wakes_when_aimed_at(const Game& game);
bool can_see(const Character& her, const Species& species);
/// Whether she goes for the square that she means, as she may not when stunned or confused.
bool aims_true(Dice& dice, const Character& her);
/// The same at a monster that she may be inside.
bool aims_true(Dice& dice, const Character& her, const Species& species);

/// She is held and it engulfs, so that she is taken to be inside it, where nothing that she aims can miss.
bool is_inside(const Character& her, const Species& species);
/// As the highest roll that hits, more than any penalty can bring below 20.
constexpr int sure_hit = 1000;

} // namespace farlook
