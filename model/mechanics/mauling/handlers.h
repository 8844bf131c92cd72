#pragma once

#include "model/mechanics/mauling/assault.h"

namespace farlook {

/// One handler for each kind of damage. Each does the special effect, and says what is left of the blow's dice.

/// Any attack that has landed, by its kind and its kind of damage.
Wound land(Assault& assault);
/// Whether `land` reads her hit points or her attributes. If not, it is worked out once for all of them.
bool reads_health(const Assailant& it, const Attack& attack);

// wounds.cpp
/// The attack's own dice, twice over for the undead at midnight.
int roll_attack_dice(Assault& assault);
/// What is left of a blow after negative armor class and half physical damage.
int soften(Assault& assault, int damage);
/// Rolls the dice and the weapon, softens them, and hurts her.
void deal(Assault& assault, Wound wound);
Wound strike_plainly(Assault& assault);

// potent_weapon.cpp
/// Whether it wields an artifact, or poison that works in its hands.
bool has_potent_weapon(const Assailant& it);
/// Whether the number on the d20 matters to its weapon, beyond hitting.
bool weapon_heeds_the_roll(const Assailant& it);
/// The powers of such a weapon, in a blow of that damage. Gives the damage that is then to be dealt.
int suffer_potent_weapon(Assault& assault, int damage);

// seduction.cpp
Wound seduce(Assault& assault);

// elements.cpp
bool resists_element(const Character& her, DamageKind kind);
/// Fire, cold or shock comes at her pack.
void expose_pack(Assault& assault, const Exposure& exposure);
/// Whether the number on the dice decides how much of her pack is struck.
bool pack_feels_damage(const Assailant& it, DamageKind kind);
void erode_her_armor(Assault& assault, Erosion erosion);
Wound scorch(Assault& assault);
Wound splash(Assault& assault);
Wound corrode(Assault& assault);
Wound disenchant(Assault& assault);

// ailments.cpp
Wound envenom(Assault& assault);
Wound put_to_sleep(Assault& assault);
Wound paralyse(Assault& assault);
Wound blind(Assault& assault);
Wound stun(Assault& assault);
Wound confuse(Assault& assault);
Wound slow(Assault& assault);
Wound prick_legs(Assault& assault);
Wound infect(Assault& assault);
Wound pass_lycanthropy(Assault& assault);
Wound slime(Assault& assault);

// stoning.cpp
enum class Hiss : unsigned char { None, Harmless, Petrifying };
/// What follows a cockatrice's touch, before her resistance counts.
Hiss roll_hiss(Dice& dice, const Assailant& it);
/// False if she resists, or is turning to stone already.
bool start_stoning(Assault& assault);

// holds.cpp
/// Whether grease or oilskin makes it lose its grip on that piece, which may be null.
bool slips_off(Assault& assault, const Possession* piece);
Wound hug(Assault& assault);
Wound stick(Assault& assault);
Wound wrap(Assault& assault);
bool can_engulf(const Assailant& it, const Attack& attack);
void engulf(Assault& assault);

// vitals.cpp
Wound drain_life(Assault& assault);
Wound eat_brain(Assault& assault);
Wound touch_of_death(Assault& assault);
/// A touch of death that has worked, from Death or from a spell.
void suffer_touch_of_death(Assault& assault);
Wound nurse(Assault& assault);
Wound teleport_her(Assault& assault);
Wound polymorph_her(Assault& assault);

// theft.cpp
Wound steal_gold(Assault& assault);
Wound steal_item(Assault& assault);
Wound steal_amulet(Assault& assault);

// gazes.cpp
void gaze(Assault& assault);
void explode(Assault& assault);

} // namespace farlook
