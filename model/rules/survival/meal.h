#pragma once

#include "model/rules/survival/digestion.h"

namespace farlook::rules {

/// The rule of eat-corpse: the first bite, which may end the meal, and then digestion.
class Meal {
public:
    Meal(const Game& game, const Given& given);
    Outcome operator()(Dice& dice) const;

private:
    enum class Freshness { Fresh, Stale, Tainted };

    /// How far a meal has got.
    struct Course {
        Outcome outcome;
        int damage_sides = 0; ///< Of the die that hurt; 0 if none did, or the hurt was healed.
        bool killed = false;  ///< By the damage, even if an amulet or a form undid it.
        std::string_view intrinsic = "none";
    };

    void eat(Dice& dice, Course& course) const;
    /// Whether acid, poison or age had an effect, even a resisted one.
    bool upsets_stomach(Dice& dice, Freshness freshness, Course& course) const;
    /// Whether a rotten mouthful ends the meal.
    bool ends_in_rot(Dice& dice, Course& course) const;
    bool is_killed_by_damage(Dice& dice, Course& course) const;
    void commit_cannibalism(Dice& dice, Outcome& outcome) const;
    void finish(Dice& dice, Course& course) const;

    Character her_;
    const Game* game_;
    const Species* species_;
    Digestion digestion_;
    std::vector<Option<Freshness>> freshness_; ///< Empty if it never rots.
    bool stones_;
    bool slimes_;
    bool can_be_tainted_;
    bool own_race_;
    bool has_taboos_;
};

} // namespace farlook::rules
