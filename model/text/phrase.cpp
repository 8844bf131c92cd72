#include "model/text/phrase.h"

#include "model/text/strings.h"

#include <algorithm>

namespace farlook {

Phrase::Phrase() noexcept = default;
Phrase::Phrase(std::string verbatim) : text_(std::move(verbatim)) {}
Phrase::Phrase(const char* verbatim) : text_(verbatim) {}
Phrase::Phrase(const Phrase& other) = default;
Phrase::Phrase(Phrase&& other) noexcept = default;
Phrase& Phrase::operator=(const Phrase& other) = default;
Phrase& Phrase::operator=(Phrase&& other) noexcept = default;
Phrase::~Phrase() = default;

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

Phrase Phrase::arg(Phrase argument) const& {
    return Phrase(*this).arg(std::move(argument));
}

Phrase Phrase::arg(Phrase argument) && {
    arguments_.push_back(std::move(argument));
    return std::move(*this);
}

Phrase Phrase::arg(long number) const& {
    return arg(Phrase(std::to_string(number)));
}

Phrase Phrase::arg(long number) && {
    return std::move(*this).arg(Phrase(std::to_string(number)));
}

Phrase Phrase::arg(int number) const& {
    return arg(long{number});
}

Phrase Phrase::arg(int number) && {
    return std::move(*this).arg(long{number});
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
    const auto is_plain = [](const Phrase& phrase) { return phrase.arguments_.empty() && phrase.kind_ != Kind::List; };
    const auto text_of = [](const Phrase& phrase) {
        return phrase.english_ != nullptr ? std::string_view(phrase.english_) : phrase.text_;
    };
    return is_plain(*this) && is_plain(other) ? text_of(*this) == text_of(other) : english() == other.english();
}

std::string Phrase::english() const {
    return in({});
}

std::string Phrase::in(const Language& language) const {
    std::string text;
    append_to(text, language);
    return text;
}

void Phrase::append_to(std::string& text, const Language& language) const {
    if (kind_ == Kind::Capitalized) {
        text += farlook::capitalized(arguments_.front().in(language));
    } else if (kind_ == Kind::List) {
        for (const Phrase& part : arguments_) {
            if (&part != arguments_.data()) {
                text += text_;
            }
            part.append_to(text, language);
        }
    } else if (kind_ == Kind::Translated) {
        const std::string translation = language.translate ? language.translate(english_) : std::string();
        std::string_view pattern = translation.empty() ? std::string_view(english_) : translation;
        // One pass, so that a % inside an argument stays text.
        for (auto at = pattern.find('%'); at != std::string_view::npos; at = pattern.find('%')) {
            const char next = at + 1 < pattern.size() ? pattern[at + 1] : ' ';
            const auto index = static_cast<std::size_t>(next - '1');
            const bool is_blank = next >= '1' && next <= '9' && index < arguments_.size();
            text += pattern.substr(0, is_blank ? at : at + 1);
            if (is_blank) {
                arguments_[index].append_to(text, language);
            }
            pattern.remove_prefix(is_blank ? at + 2 : at + 1);
        }
        text += pattern;
    } else {
        text += text_;
        if (kind_ == Kind::Number) {
            std::replace(text.end() - std::ssize(text_), text.end(), '.', language.decimal_point);
        }
    }
}

} // namespace farlook
