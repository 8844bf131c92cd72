#pragma once

// What she must be able to do before a question makes sense. Each of these refuses the question if she cannot.

#include "model/question/given.h"

namespace farlook::rules {

/// An overtaxed hero handles nothing.
void check_not_overtaxed(const Character& her);
/// Her, after that check.
const Character& able_to_act(const Given& given);

/// For an act of many turns, which a dying hero may not outlive.
void check_has_time(const Character& her);
void check_has_hands(const Character& her);
/// A weapon or tool that is not yet in her hand.
void check_able_to_wield(const Character& her, const Item& item);
void check_able_to_use_container(const Character& her);
/// For fire on her square, which would drop her from ice into water.
void check_safe_from_thaw(const Character& her);
void check_reaches_floor(const Character& her);
void check_reaches_door(const Character& her);
void check_not_floating_above(const Character& her, const Phrase& fixture);
/// For a drink from a fountain or a sink.
void check_able_to_drink_from(const Character& her, const Phrase& fixture);
void check_able_to_throw(const Character& her);

void check_able_to_kick(const Character& her);
void check_able_to_chat(const Character& her);
void check_able_to_drink(const Character& her);
void check_able_to_eat(const Character& her);
/// `stylus` is of no kind for her finger.
void check_able_to_engrave(const Character& her, const Item& stylus);

} // namespace farlook::rules
