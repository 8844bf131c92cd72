#pragma once

#include "model/question/scenario.h"

/// What drinking from a fountain and dipping in one have in common.
namespace farlook::rules {

constexpr std::string_view water_demon_message = "You unleash a water demon!";
constexpr std::string_view water_nymph_message = "You attract a water nymph!";
constexpr std::string_view moccasins_message = "An endless stream of snakes pours forth!";
constexpr std::string_view fountain_gem_message = "You spot a gem in the sparkling waters!";
constexpr std::string_view fountain_overflow_message = "Water gushes forth from the overflowing fountain!";

/// Adds the events of those messages, and "dried-up".
std::vector<Event> with_fountain_events(std::vector<Event> events);
std::vector<Phrase> fountain_assumptions();

void roll_demon_wish(Dice& dice, const Character& her, Outcome& outcome);
bool fountain_dries_up(Dice& dice);

} // namespace farlook::rules
