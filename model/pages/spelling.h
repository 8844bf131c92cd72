#pragma once

#include "model/game/knowledge.h"

namespace farlook::pages {

/// Lower case, without apostrophes, and with one space for each run of other punctuation: "Hack'EM!" gives "hackem".
std::string plain_spelling(std::string_view text);

/// The plain spellings that a typed name may stand for: itself; in the games' own words; without "the" or "pair of";
/// and in the singular. The first is always the text as typed, and the second the one in the games' words.
std::vector<std::string> readings_of(const Knowledge& knowledge, std::string_view text);

} // namespace farlook::pages
