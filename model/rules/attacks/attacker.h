#pragma once

#include "model/question/given.h"
#include "model/question/scenario.h"

/// What the questions about her attacks share.
namespace farlook::rules {

/// A level of skill. Left empty it is her own, or else basic.
Parameter skill_parameter(std::string key, Phrase title);

/// A scenario's own parameters, followed by those for her and the monster.
std::vector<Parameter> with_combatants(std::vector<Parameter> own);

/// Her, with the level that the key gives in that skill. Without the key, a real hero has her own, and is restricted
/// in what her role cannot learn.
Character with_skill(const Character& her, const Given& given, std::string_view key, std::string_view skill);
/// Her, with the skills that `skill`, and if the scenario has them `offhand-skill` and `two-weapon-skill`, give.
Character melee_fighter(const Character& armed, const Given& given);

/// Says so, if the answer rests on a skill that is not known.
void assume_skill(Dice& dice, const Character& her, std::string_view skill);
void assume_riding_skill(Dice& dice, const Character& her);

} // namespace farlook::rules
