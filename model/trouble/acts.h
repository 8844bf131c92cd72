#pragma once

#include "model/trouble/patient.h"

/// Steps that several remedies share. They throw BadInput if she cannot take them.
namespace farlook::trouble {

Answer drink(const Patient& patient, const Dose& potion);
/// That she gets the food down without passing out.
Prospect eat(const Patient& patient, const Dose& food);
/// For a corpse of any age.
Prospect eat_corpse(const Patient& patient, const Dose& corpse);

enum class Aim : unsigned char { Self, Neighbor };
/// `effect` is what comes of a zap that works and goes where she aims it.
Prospect zap(const Patient& patient, const Dose& wand, Aim aim, const Prospect& effect);
/// That she lives through a wand of fire turned on herself.
Prospect burn_herself(const Character& her);

/// `effect` is what comes of wearing it.
Prospect put_on_amulet(const Patient& patient, const Prospect& effect);

/// Scrolls and wands that take her elsewhere.
void offer_teleports(Patient& patient);
/// The Staff of Aesculapius.
void offer_healing_artifact(Patient& patient);

} // namespace farlook::trouble
