#pragma once

#include "model/text/phrase.h"

#include <compare>
#include <string>
#include <string_view>
#include <vector>

namespace farlook {

/// Something that she is told or sees, and that may give an item away. The texts are string literals.
struct Sign {
    std::string_view key;
    /// What the game prints, if anything. Braces hold a typical filling for words that vary: "on the {floor}".
    std::string_view message;
    /// It has other causes too, so that the message alone does not show which test was made.
    bool is_common = false;

    auto operator<=>(const Sign&) const = default;
};

using Signs = std::vector<Sign>;

/// Its message without the braces.
std::string typical_message(const Sign& sign);
/// That, or a description of the one sign that has no message.
Phrase sign_text(const Sign& sign);

} // namespace farlook
