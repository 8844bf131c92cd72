#pragma once

#include "model/question/given.h"

#include <memory>

namespace farlook::rules {

/// Her, with the poison resistance that every Barbarian and Healer has, even if only her role was typed.
std::shared_ptr<const Character> trap_victim(const Given& given);

} // namespace farlook::rules
