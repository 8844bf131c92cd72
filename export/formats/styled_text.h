#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace farlook {

/// Terminal text whose width can be measured, because its colours are kept apart from its characters.
class StyledText {
public:
    StyledText() = default;
    StyledText(std::string_view text, std::string_view style = {}) { add(text, style); }

    /// `style` is a list of ANSI attributes, such as "1;31".
    void add(std::string_view text, std::string_view style = {});
    void add(const StyledText& more);

    std::size_t width() const;
    std::size_t widest_word() const;
    /// At least one line. Breaks only at spaces, so that a long word stays whole; 0 leaves the text on one line.
    std::vector<StyledText> wrapped(std::size_t width) const;
    std::string rendered(bool color) const;

private:
    struct Run {
        std::string text;
        std::string style;
    };

    /// Words, and the spaces between them.
    std::vector<StyledText> pieces() const;
    bool is_space() const { return runs_.front().text.front() == ' '; }

    std::vector<Run> runs_;
};

/// Each line after `indent` spaces, except the first, which comes after `first_prefix`.
std::string hanging_lines(const StyledText& text, const std::string& first_prefix, std::size_t indent,
                          std::size_t width, bool color);

} // namespace farlook
