#include "model/text/phrase.h"

#include "model/text/strings.h"

#include <algorithm>

namespace farlook {

Phrase tr(const char* english) {
    Phrase phrase;
    phrase.kind_ = Phrase::Kind::Translated;
    phrase.english_ = english;
    return phrase;
}

Phrase Phrase::list(std::vector<Phrase> parts, std::string separator) {
    Phrase phrase(std::move(separator));
    phrase.kind_ = Kind::List;
    phrase.arguments_ = std::move(parts);
    return phrase;
}

Phrase Phrase::chance(const Fraction& value) {
    Phrase phrase(chance_text(value));
    phrase.kind_ = Kind::Number;
    return phrase;
}

Phrase Phrase::odds(const Fraction& value) {
    const std::string percent = percent_text(value);
    Phrase phrase(chance_text(value) == percent ? percent : percent + " (" + fraction_text(value) + ")");
    phrase.kind_ = Kind::Number;
    return phrase;
}

Phrase Phrase::decimal(const Fraction& value) {
    Phrase phrase(decimal_text(value));
    phrase.kind_ = Kind::Number;
    return phrase;
}

Phrase Phrase::arg(Phrase argument) const {
    Phrase filled = *this;
    filled.arguments_.push_back(std::move(argument));
    return filled;
}

Phrase Phrase::capitalized() const {
    if (empty()) {
        return {};
    }
    Phrase phrase;
    phrase.kind_ = Kind::Capitalized;
    phrase.arguments_ = {*this};
    return phrase;
}

Phrase Phrase::as_sentence() const {
    return tr("%1.").arg(capitalized());
}

bool Phrase::empty() const {
    return kind_ == Kind::List || kind_ == Kind::Capitalized ? arguments_.empty()
                                                             : english_ == nullptr && text_.empty();
}

bool Phrase::operator==(const Phrase& other) const {
    return english() == other.english();
}

std::string Phrase::in(const Language& language) const {
    if (kind_ == Kind::Capitalized) {
        return farlook::capitalized(arguments_.front().in(language));
    }
    std::string result;
    if (kind_ == Kind::List) {
        for (const Phrase& part : arguments_) {
            result += (&part == arguments_.data() ? "" : text_) + part.in(language);
        }
        return result;
    }
    if (kind_ != Kind::Translated) {
        result = text_;
        if (kind_ == Kind::Number) {
            std::replace(result.begin(), result.end(), '.', language.decimal_point);
        }
        return result;
    }
    const std::string translation = language.translate ? language.translate(english_) : std::string();
    const std::string_view pattern = translation.empty() ? std::string_view(english_) : translation;
    // One pass, so that a % inside an argument stays text.
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char next = at + 1 < pattern.size() ? pattern[at + 1] : ' ';
        const auto index = static_cast<std::size_t>(next - '1');
        if (pattern[at] == '%' && next >= '1' && next <= '9' && index < arguments_.size()) {
            result += arguments_[index].in(language);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

} // namespace farlook
