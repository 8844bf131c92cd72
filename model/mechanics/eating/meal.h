#pragma once

#include "model/mechanics/eating/digestion.h"
#include "model/mechanics/harm/health.h"

namespace farlook {

struct Corpse {
    const Species* species = nullptr; ///< From `find_edible_remains`.
    int age = 0;
    CurseStatus curse_status = CurseStatus::Uncursed;
};

/// A lycanthrope may not eat the animals of her own beast's kind, and only its shape tells which kind that is.
bool may_be_her_beasts_kin(const Character& her, const Species& species);
/// Whether her form will not eat it.
bool form_refuses(const Character& her, const Species& species);
bool corpse_never_rots(const Game& game, const Species& species);

/// Eating a corpse: the first bite, which may end the meal, and then digestion.
class Meal {
public:
    /// How far a meal has got.
    struct Course {
        Health health; ///< Her Strength is followed only where its loss would wound her.
        MealEffects effects;
        int damage_sides = 0; ///< Of the die that hurt; 0 if none did, or the hurt was healed.
        int damage = 0;
        bool deadly_flesh = false; ///< It kills her whatever her hit points.
        bool rotten = false;
        bool chokes = false;
        std::string_view intrinsic = "none";
    };

    /// `nutrition` is hers, if she is Satiated.
    Meal(const Character& her, const Corpse& corpse, std::optional<int> nutrition = {});

    Course operator()(Dice& dice) const;

private:
    enum class Freshness { Fresh, Stale, Tainted };

    void eat(Dice& dice, Course& course) const;
    /// Whether acid, poison or age had an effect, even a resisted one.
    bool upsets_stomach(Dice& dice, Freshness freshness, Course& course) const;
    /// Whether a rotten mouthful ends the meal.
    bool ends_in_rot(Dice& dice, Course& course) const;
    void commit_cannibalism(Dice& dice, MealEffects& effects) const;
    void stop_stoning(Dice& dice, MealEffects& effects) const;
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
    std::optional<int> nutrition_;
};

} // namespace farlook
