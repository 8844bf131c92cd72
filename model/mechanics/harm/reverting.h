#pragma once

#include "model/mechanics/fate.h"

#include <functional>

/// The body under her form. No screen shows its hit points, so unless she has told them, harm to it is never taken to
/// kill her and never passed over: it leaves her Fate with `own_body_at_risk`.
namespace farlook {

/// That event, as a clause.
Phrase risk_to_own_body();

/// Whether she has a form whose end is not her own.
bool can_revert(const Character& her);
/// Ends her form. She dies if only that let her hold the cockatrice's corpse in her bare hand, and an artifact that is
/// at odds with her may blast her own body.
void revert(Dice& dice, const Character& her, Fate& fate);

/// Her as she is without her form. If its hit points are not known, that body has a bare hero's.
Character in_own_form(const Character& her);
/// What `hurt` does once her form is lost.
void hurt_own_body(Dice& dice, const Character& her, Fate& fate, int damage);
/// A death that she meets, even in her form, if her own body has so many hit points or fewer.
bool overwhelms_own_body(const Character& her, Fate& fate, int damage);

/// The Fate of `own` at the moment that `fate` has reached.
Fate own_fate(const Character& own, const Fate& fate);
/// Writes what has since become of that body on the `fate` of her lost form.
void settle_own_fate(const Character& her, Fate& fate, const Fate& of_own);
/// If her form is lost, runs `harm` on her own body, which resists only what it does itself.
void harm_own_body(const Character& her, Fate& fate, const std::function<void(const Character&, Fate&)>& harm);

} // namespace farlook
