#pragma once

#include "model/pages/markup/markup.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// Reads the wording of a game message: "Your {item} {rusts|rust}!". See docs/messages.md.
namespace farlook::markup {

struct PatternPart;
using Pattern = std::vector<PatternPart>;

struct PatternPart {
    enum class Kind { Words, Blank, Choice };

    Kind kind = Kind::Words;
    std::string text; ///< The words, or the blank's name.
    std::vector<Pattern> options;
};

Pattern parse_pattern(std::string_view text, Faults& faults);

/// The blanks that the program fills from a game's facts. All others are lists in data/message-blanks.toml.
const std::vector<std::string>& built_in_blanks();
std::vector<std::string> blanks_in(const Pattern& pattern);

using BlankFiller = std::function<std::string(const std::string& blank)>;

/// The texts that the choices give, up to `most`. The first takes the first of every choice.
std::vector<std::string> wordings(const Pattern& pattern, const BlankFiller& fill, std::size_t most);

/// Bytes beyond ASCII count too, since a player may name a pet in any script.
bool is_word_letter(char letter);
/// In lower case and without apostrophes.
std::vector<std::string> message_words(std::string_view text);
/// Whether the word is rarer than "you", "feel" and "the".
bool is_telling_word(std::string_view word);

} // namespace farlook::markup
