#include "export/formats/styled_text.h"

#include "export/formats/unicode.h"

#include <algorithm>

namespace farlook {

void StyledText::add(std::string_view text, std::string_view style) {
    if (text.empty()) {
        return;
    }
    if (runs_.empty() || runs_.back().style != style) {
        runs_.push_back({{}, std::string(style)});
    }
    runs_.back().text += printable(text);
}

void StyledText::add(const StyledText& more) {
    for (const Run& run : more.runs_) {
        add(run.text, run.style);
    }
}

std::size_t StyledText::width() const {
    std::size_t width = 0;
    for (const Run& run : runs_) {
        width += display_width(run.text);
    }
    return width;
}

std::vector<StyledText> StyledText::pieces() const {
    std::vector<StyledText> pieces;
    for (const Run& run : runs_) {
        for (std::string_view rest = run.text; !rest.empty();) {
            const bool space = rest.front() == ' ';
            const std::string_view piece = rest.substr(0, space ? rest.find_first_not_of(' ') : rest.find(' '));
            if (pieces.empty() || pieces.back().is_space() != space) {
                pieces.emplace_back();
            }
            pieces.back().add(piece, run.style);
            rest.remove_prefix(piece.size());
        }
    }
    return pieces;
}

std::size_t StyledText::widest_word() const {
    std::size_t widest = 0;
    for (const StyledText& piece : pieces()) {
        widest = std::max(widest, piece.width());
    }
    return widest;
}

std::vector<StyledText> StyledText::wrapped(std::size_t width) const {
    if (width == 0 || this->width() <= width) {
        return {*this};
    }
    std::vector<StyledText> lines(1);
    StyledText gap;
    for (const StyledText& piece : pieces()) {
        if (piece.is_space()) {
            gap = piece;
            continue;
        }
        const std::size_t used = lines.back().width();
        if (used > 0 && used + gap.width() + piece.width() > width) {
            lines.emplace_back();
        } else {
            lines.back().add(gap);
        }
        lines.back().add(piece);
    }
    return lines;
}

std::string StyledText::rendered(bool color) const {
    std::string result;
    for (const Run& run : runs_) {
        result += color && !run.style.empty() ? "\x1b[" + run.style + 'm' + run.text + "\x1b[0m" : run.text;
    }
    return result;
}

std::string hanging_lines(const StyledText& text, const std::string& first_prefix, std::size_t indent,
                          std::size_t width, bool color) {
    constexpr std::size_t narrowest_useful = 12;
    std::string result;
    const std::size_t room = width == 0 ? 0 : std::max(width, indent + narrowest_useful) - indent;
    for (const StyledText& line : text.wrapped(room)) {
        result += result.empty() ? first_prefix : std::string(indent, ' ');
        result += line.rendered(color);
        result.erase(result.find_last_not_of(' ') + 1);
        result += '\n';
    }
    return result;
}

} // namespace farlook
