#pragma once

#include "model/trouble/patient.h"

/// Steps that several remedies share. They throw BadInput if she cannot take them.
namespace farlook::trouble {

Answer drink(const Patient& patient, const Dose& potion);
/// That she gets the food down without passing out.
Prospect eat(const Patient& patient, const Dose& food);
/// Of a corpse, tin or glob. Null for other items, and for a tin that does not say.
const Species* flesh_of(const Game& game, const ItemKind& kind, const ItemLine& line);
/// That she has the tin open within the two moves that stoning leaves her.
Prospect open_tin_quickly(const Patient& patient, const Dose& tin);
/// That she can open and eat a tin, given time.
Prospect open_tin(const Patient& patient, const Dose& tin);
/// For a corpse or glob of any age.
Prospect eat_corpse(const Patient& patient, const Dose& corpse);

enum class Aim : unsigned char { Self, Neighbor };
/// `effect` is what comes of a zap that works and goes where she aims it.
Prospect zap(const Patient& patient, const Dose& wand, Aim aim, const Prospect& effect);
/// As zap, for a magic horn turned on herself.
Prospect blow_horn(const Patient& patient, const Dose& horn, const Prospect& effect);
/// That she lives through a wand of fire turned on herself.
Prospect burn_herself(const Character& her);

/// `effect` is what comes of wearing it.
Prospect put_on_amulet(const Patient& patient, const Prospect& effect);

/// Scrolls and wands that take her elsewhere.
void offer_teleports(Patient& patient);
/// The Staff of Aesculapius.
void offer_healing_artifact(Patient& patient);

} // namespace farlook::trouble
