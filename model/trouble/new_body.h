#pragma once

#include "model/trouble/patient.h"

namespace farlook::trouble {

/// The polymorphs that end one trouble.
struct CuringBodies {
    std::function<bool(const Species&)> form;
    Phrase choice;         ///< A form to ask for.
    bool remaking = false; ///< "You feel like a new woman" ends it too.
};

/// By potion, wand and spell.
void offer_polymorphs(Patient& patient, const CuringBodies& curing);

} // namespace farlook::trouble
