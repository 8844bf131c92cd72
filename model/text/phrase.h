#pragma once

#include "model/text/fraction.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace farlook {

/// How phrases and numbers are written. The default is English.
struct Language {
    std::string code = "en";
    char decimal_point = '.';
    /// Gives an empty string for text that has no translation. May be unset.
    std::function<std::string(std::string_view english)> translate;
};

/// Text that is put into a language only when it is shown, so that one document serves the window and an export.
class Phrase {
public:
    Phrase() noexcept;
    /// Text that is the same in every language: a name, a game message, article prose, a user's words.
    Phrase(std::string verbatim);
    Phrase(const char* verbatim);

    // Not inline: every folder would compile them anew, into everything that holds a phrase.
    Phrase(const Phrase& other);
    Phrase(Phrase&& other) noexcept;
    Phrase& operator=(const Phrase& other);
    Phrase& operator=(Phrase&& other) noexcept;
    ~Phrase();

    /// The parts, each translated on its own, between separators.
    static Phrase list(std::vector<Phrase> parts, std::string separator = ", ");
    /// "3/4 (75%)", with the language's decimal point.
    static Phrase chance(const Fraction& value);
    /// "75% (3/4)", for a sentence.
    static Phrase odds(const Fraction& value);
    /// "2.5", with the language's decimal point.
    static Phrase decimal(const Fraction& value);

    /// Fills in %1 on the first call, %2 on the second, and so on up to %9.
    [[nodiscard]] Phrase arg(Phrase argument) const&;
    [[nodiscard]] Phrase arg(Phrase argument) &&;
    [[nodiscard]] Phrase arg(long number) const&;
    [[nodiscard]] Phrase arg(long number) &&;
    [[nodiscard]] Phrase arg(int number) const&;
    [[nodiscard]] Phrase arg(int number) &&;

    /// With a capital first letter, in whichever language it is shown.
    [[nodiscard]] Phrase capitalized() const;
    /// A clause, such as an error's, with a capital and a full stop.
    [[nodiscard]] Phrase as_sentence() const;

    std::string in(const Language& language) const;
    std::string english() const;
    bool empty() const;

    bool operator==(const Phrase& other) const;

private:
    enum class Kind : char { Verbatim, Translated, List, Number, Capitalized };
    friend Phrase tr(const char* english);
    void append_to(std::string& text, const Language& language) const;

    Kind kind_ = Kind::Verbatim;
    const char* english_ = nullptr;
    std::string text_;
    std::vector<Phrase> arguments_;
};

/// Marks a string literal for translation.
Phrase tr(const char* english);

} // namespace farlook
