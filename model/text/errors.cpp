#include "model/text/errors.h"

#include "model/text/strings.h"

namespace farlook {

Refusal::Refusal(Phrase message) : std::runtime_error(message.english()), phrase_(std::move(message)) {}

BadInput::BadInput(const Phrase& message, std::string field)
    : Refusal(message), reason_(message), field_(std::move(field)) {}

BadInput::BadInput(const Phrase& lead, const Phrase& reason, std::string field)
    : Refusal(Phrase::list({lead, reason}, ": ")), reason_(reason), field_(std::move(field)) {}

Phrase phrase_of(const std::exception& error) {
    const auto* refusal = dynamic_cast<const Refusal*>(&error);
    return refusal != nullptr ? refusal->phrase() : Phrase(error.what());
}

Phrase unknown_name(const Phrase& what, std::string_view text, const std::vector<std::string>& choices) {
    if (choices.empty()) {
        return tr("unknown %1 %2").arg(what).arg(in_quotes(text));
    }
    return tr("unknown %1 %2; did you mean '%3'?").arg(what).arg(in_quotes(text)).arg(nearest(text, choices));
}

} // namespace farlook
