#pragma once

#include "model/text/phrase.h"

namespace farlook {

/// `percent_text`, with the decimal point of whichever language it is shown in.
inline Phrase percent_phrase(const Fraction& chance) {
    const std::string text = percent_text(chance);
    const std::size_t point = text.find('.');
    return point == std::string::npos ? Phrase(text)
                                      : tr("%1.%2").arg(text.substr(0, point)).arg(text.substr(point + 1));
}

} // namespace farlook
