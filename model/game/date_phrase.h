#pragma once

#include "model/game/clock.h"
#include "model/text/phrase.h"

namespace farlook {

/// "2026-03-13" in English, and in the order of each other language.
Phrase date_phrase(const Date& date);

} // namespace farlook
