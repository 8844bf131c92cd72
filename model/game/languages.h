#pragma once

#include "model/game/knowledge.h"

namespace farlook {

/// "en", then those that have translations.
std::vector<std::string> language_codes(const Knowledge& knowledge);

/// By code, with or without a region: "de", "de_AT", "ja-JP". Throws BadInput with the nearest code.
Language language_named(const Knowledge& knowledge, std::string_view code);

} // namespace farlook
