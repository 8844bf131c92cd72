#pragma once

// What a typed role or form implies of her, where a bare hero would lack it.

#include "model/question/given.h"

#include <memory>

namespace farlook::rules {

/// Her, with the poison resistance that every Barbarian and Healer has, even if only her role was typed.
std::shared_ptr<const Character> trap_victim(const Given& given);

/// Her, with the Strength of a strong form where no figure for that form is given.
Character with_strength_of_form(const Given& given);

} // namespace farlook::rules
