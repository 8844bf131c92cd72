#pragma once

#include "model/trouble/patient.h"

/// Each of these offers her all that may end one trouble, except prayer.
namespace farlook::trouble {

void cure_stoning(Patient& patient);
void cure_sliming(Patient& patient);
void cure_strangling(Patient& patient);
void cure_illness(Patient& patient);
void cure_starving(Patient& patient);
void cure_wounds(Patient& patient);
void escape_lava(Patient& patient);
void escape_grip(Patient& patient);

} // namespace farlook::trouble
