#pragma once

#include <span>

#include "model/character/states.h"
#include "model/question/scenario.h"

namespace farlook::rules {

/// The event that says a trouble of hers is gone.
struct Cure {
    std::string_view event;
    Condition trouble;
    Phrase title;
};

/// Those that a unicorn horn can work come first.
std::span<const Cure> all_cures();
std::span<const Cure> horn_cures();

std::vector<Event> with_cures(std::vector<Event> events, std::span<const Cure> cures);

} // namespace farlook::rules
