#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace farlook::pages {

/// What the screen showed between two --More--, with single spaces and straight quotes.
struct PastedLine {
    explicit PastedLine(std::string_view text);

    /// The place after the sentence that starts at `start`.
    std::size_t sentence_end(std::size_t start) const;
    /// The place after the keys that follow a question, and the player's reply: "[ynq] (q) y". `start` if there are
    /// none.
    std::size_t prompt_keys_end(std::size_t start) const;
    /// How many letters of the range belong to telling words.
    std::size_t telling_letters(std::size_t start, std::size_t end) const { return telling_[end] - telling_[start]; }

    std::string written;
    std::string lowered;

private:
    std::vector<std::size_t> telling_;
};

std::vector<PastedLine> pasted_lines(std::string_view text);

bool is_stop(char letter);
/// Whether the text starts and ends as the game prints a sentence, so that its punctuation is to be believed.
bool is_whole_sentence(std::string_view text);

} // namespace farlook::pages
