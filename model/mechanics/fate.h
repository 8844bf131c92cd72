#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"

/// Hit points, death, and what undoes it.
namespace farlook {

/// Whether she lives, and with how many hit points. It is ordered, so that equal fates merge.
struct Fate {
    enum class End : unsigned char {
        None,
        Reverted, ///< Her form's hit points ran out, and she is herself again.
        LifeSaved,
        Died,
    };

    explicit Fate(const Character& her) : hit_points(her.hit_points()) {}

    int hit_points; ///< 0 once it is over.
    End end = End::None;

    bool lost_form = false; ///< It stays so if she then dies.
    /// What has fallen on the body under her form, or `untold` if it is any and that body's hit points are not known.
    short own_damage = 0;
    static constexpr short untold = -1;

    /// The body in which she began is done for. Only harm is followed from there, and only if `is_reverted`.
    bool over() const { return end != End::None; }
    bool is_reverted() const { return end == End::Reverted; }
    /// Even if the death was undone.
    bool is_dead() const { return over() && !is_reverted(); }
    bool own_body_at_risk() const { return own_damage == untold; }
    Phrase describe() const;
    auto operator<=>(const Fate&) const = default;
};

/// Her hit points before less her hit points now, and not below 0.
int damage_taken(const Character& her, const Fate& fate);

/// A death that no form averts, such as stoning or drowning. A worn amulet undoes it.
void die(Dice& dice, const Character& her, Fate& fate);
/// If her amulet has just saved her, she stands up with the hit points that it gives, of at most that maximum.
void revive(Dice& dice, const Character& her, Fate& fate, int maximum);
/// Takes hit points. When they run out she reverts from her form, or dies. Later wounds fall on her own body.
void hurt(Dice& dice, const Character& her, Fate& fate, int damage);
/// A die of damage, of which only whether it ends her is rolled, so that its faces do not multiply what follows.
void risk_damage(Dice& dice, const Character& her, Fate& fate, int sides);
/// The rest of that roll, once she has come through it.
void settle_damage(Dice& dice, const Character& her, Fate& fate, int sides);

/// Never past her maximum.
void heal(const Character& her, Fate& fate, int points);

/// What is left of the damage if she has that property, half physical or half spell damage.
int halved_by(const Character& her, Property property, int damage);
/// What half physical damage leaves of harm other than a monster's blow; 3.4.3 halves none of that.
int after_half_physical(const Character& her, int damage);

} // namespace farlook
