#pragma once

#include "model/text/phrase.h"

#include <string>
#include <string_view>
#include <vector>

namespace farlook {

/// A word of the vocabulary, such as "fire resistance" or "hungry", for a sentence. Its English is the word itself, and
/// any other text stays as it is. Some spells are spelt as properties are, so never give it a spell's name.
Phrase word_title(std::string_view word);

/// The same for each, with commas between.
Phrase word_titles(const std::vector<std::string>& words);

} // namespace farlook
