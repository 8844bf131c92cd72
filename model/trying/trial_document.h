#pragma once

#include "model/document/document.h"
#include "model/trying/trial.h"

namespace farlook::trying {

/// The chances of death, lasting harm and something good, and what they leave out or suppose.
std::vector<doc::Block> trial_verdict(const Trial& trial);

/// The candidates, the consequences and the small print.
std::vector<doc::Block> trial_details(const Trial& trial);

/// Both.
doc::Document trial_document(const Trial& trial);

} // namespace farlook::trying
