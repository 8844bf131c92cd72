#pragma once

#include "model/text/strings.h"

#include <string>

namespace farlook {

/// "a " or "an ", for a name in the game's English.
inline std::string indefinite(const std::string& name) {
    const std::string lower = lower_case(name);
    const bool has_vowel = lower.find_first_of("aeiou") == 0 && !lower.starts_with("unic") &&
                           !lower.starts_with("eu") && !lower.starts_with("uranium");
    return has_vowel ? "an " : "a ";
}

} // namespace farlook
