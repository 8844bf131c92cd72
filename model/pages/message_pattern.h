#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace farlook::pages {

/// A game message with "%s" for filled-in words. The texts that it is tried on are in plain spelling.
class MessagePattern {
public:
    struct Fit {
        std::size_t letters = 0;          ///< How much of the message's own wording the text has.
        std::vector<std::string> fillers; ///< What stood for "%s".
        /// That wording is so common, as in "You feel %s.", that only a known name in a filler makes it a match.
        bool needs_name = false;
    };

    explicit MessagePattern(std::string_view message);

    /// The text is the whole message.
    std::optional<Fit> fit_whole(std::string_view text) const;
    /// The text holds the message among other words.
    std::optional<Fit> fit_within(std::string_view text) const;
    /// The text is a part of the message, which may reach into what is filled in. A `finished` text ended with a stop.
    std::optional<Fit> fit_part(std::string_view text, bool finished = false) const;

    std::size_t sentences() const { return sentences_; }

private:
    /// The wording between fillers. A space at either end stands for the edge of a word.
    std::vector<std::string> pieces_;
    std::size_t sentences_ = 1;
};

struct Sentence {
    std::string written;
    std::string plain;
    bool finished = false; ///< It ends with a stop.
};

/// Cuts at the end of each sentence and at each --More--.
std::vector<Sentence> pasted_sentences(std::string_view text);
/// The same, in plain spelling.
std::vector<std::string> sentences_of(std::string_view text);

} // namespace farlook::pages
