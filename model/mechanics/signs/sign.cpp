#include "model/mechanics/signs/sign.h"

#include "model/text/strings.h"

namespace farlook {

std::string typical_message(const Sign& sign) {
    return replaced(replaced(sign.message, "{", ""), "}", "");
}

Phrase sign_text(const Sign& sign) {
    return sign.message.empty() ? tr("A monster appears.") : Phrase(typical_message(sign));
}

} // namespace farlook
