#pragma once

#include "model/game/species.h"

/// What the games' code says of a species, beyond its table.
namespace farlook {

bool is_golem(const Species& species);
bool is_rider(const Species& species);
bool is_adult_dragon(const Species& species);
bool is_unicorn(const Species& species);
/// By the sign of its figure alone.
Alignment alignment_of(const Species& species);
/// Large or bigger: weapons roll their second dice against it.
bool is_big(const Species& species);
/// 0 for tiny, 2 for a human, and 7 for gigantic.
int size_number(const Species& species);
bool is_nonliving(const Species& species);
/// Its touch, and its corpse, turn to stone.
bool petrifies(const Species& species);
/// A demon prince who starts out peaceful and invisible.
bool takes_bribes(const Species& species);
bool starts_invisible(const Species& species);
/// Whether it grabs or sticks to others, and so cannot be held itself.
bool is_sticky(const Species& species);
/// It takes any shape, at any time.
bool shifts_at_random(const Species& species);
/// An incubus or a succubus.
bool seduces(const Species& species);
bool hates_silver(const Species& species);
bool hates_blessings(const Species& species);
bool resists_draining(const Species& species);
/// Immune to magic missiles, striking and death rays.
bool resists_magic(const Species& species);
/// Null if it does not answer blows.
const Attack* passive_attack(const Species& species);

} // namespace farlook
