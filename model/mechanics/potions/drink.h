#pragma once

#include "model/mechanics/potions/draught.h"

namespace farlook {

namespace setting {
constexpr Setting<bool> healing_cures_more{"potions/healing-cures-nausea-and-deafness"};
} // namespace setting

/// Her and one potion, while it works. Each kind of potion is a function of this.
struct Drink {
    Dice& dice;
    const Character& her;
    const Item& potion;
    std::string_view source; ///< The potion's citation.
    Draught result{her};

    const Game& game() const { return her.game(); }
    Why why(Phrase label) const { return {std::move(label), source}; }
    /// 1 if it is blessed, -1 if it is cursed.
    int sign() const { return potion.blessed() ? 1 : (potion.cursed() ? -1 : 0); }

    /// Adds to that condition's timer one of `choices` numbers, from `least` up.
    void last(PotionEffect condition, int least, int choices);
    /// If she lacks it.
    void bestow(Property intrinsic);
    void cure(Condition trouble) { result.cure(her, trouble); }
    void hurt(int damage) { farlook::hurt(dice, her, result.health.fate, damage); }
    /// The same, where half physical damage may count.
    void injure(int damage) { hurt(after_half_physical(her, damage)); }
    void gain_levels(int count);
};

void drink_acid(Drink& drink);
void drink_blindness(Drink& drink);
void drink_booze(Drink& drink);
void drink_confusion(Drink& drink);
void drink_enlightenment(Drink& drink);
void drink_extra_healing(Drink& drink);
void drink_fruit_juice(Drink& drink);
void drink_full_healing(Drink& drink);
void drink_gain_ability(Drink& drink);
void drink_gain_energy(Drink& drink);
void drink_gain_level(Drink& drink);
void drink_hallucination(Drink& drink);
void drink_healing(Drink& drink);
void drink_invisibility(Drink& drink);
void drink_levitation(Drink& drink);
void drink_monster_detection(Drink& drink);
void drink_object_detection(Drink& drink);
void drink_oil(Drink& drink);
void drink_paralysis(Drink& drink);
void drink_polymorph(Drink& drink);
void drink_restore_ability(Drink& drink);
void drink_see_invisible(Drink& drink);
void drink_sickness(Drink& drink);
void drink_sleeping(Drink& drink);
void drink_speed(Drink& drink);
void drink_water(Drink& drink);

} // namespace farlook
