#pragma once

#include "model/trouble/patient.h"

namespace farlook::trouble {

/// That a fireball, once cast at herself, goes off and leaves her alive.
Prospect fireball_on_herself(const Character& her);

} // namespace farlook::trouble
