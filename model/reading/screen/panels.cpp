#include "model/reading/screen/panels.h"

#include "model/reading/screen/bare_panels.h"
#include "model/reading/screen/screen_text.h"
#include "model/reading/screen/status_words.h"
#include "model/text/strings.h"

#include <algorithm>
#include <optional>

namespace farlook {
namespace {

/// No terminal is larger; the bounds keep the search for windows linear.
constexpr std::size_t widest_screen = 500;
constexpr std::size_t tallest_screen = 200;
constexpr char32_t taken_cell = 0;

struct Border {
    char32_t top_left, top_right, bottom_left, across, down;
};

/// As Unicode, as the letters that line drawing turns into when it is copied, and as ASCII.
constexpr Border borders[] = {{U'┌', U'┐', U'└', U'─', U'│'}, {'l', 'k', 'm', 'q', 'x'}, {'+', '+', '+', '-', '|'}};

ScreenLine line_of(std::u32string_view cells, std::size_t row) {
    const std::size_t indent = cells.find_first_not_of(U' ');
    return {.number = static_cast<int>(row) + 1,
            .text = tidied_row(cells),
            .indent = indent == std::u32string_view::npos ? 0 : static_cast<int>(indent)};
}

bool has_words(const std::string& text) {
    const auto is_letter = [](char symbol) { return symbol >= 'a' && symbol <= 'z'; };
    return std::any_of(text.begin(), text.end(), is_letter) && text.size() > 3 && !is_map_debris(text);
}

bool is_menu_end(std::u32string_view cells) {
    const std::string text = simplified(std::string(cells.begin(), cells.end()));
    const auto words = split(text, ' ');
    return text == "(end)" || text == "--More--" ||
           (words.size() == 3 && text.starts_with('(') && words[1] == "of" && text.ends_with(')'));
}

class WindowFinder {
public:
    explicit WindowFinder(std::vector<std::u32string> rows) : rows_(std::move(rows)), starting_(rows_.size()) {}

    std::vector<ScreenLine> lines() {
        for (std::vector<ScreenLine>& panel : take_bare_panels(rows_)) {
            ++windows_;
            for (ScreenLine& line : panel) {
                line.window = windows_;
                starting_.front().push_back(std::move(line));
            }
        }
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            for (std::size_t column = 0; column < std::min(rows_[row].size(), widest_screen); ++column) {
                for (const Border& border : borders) {
                    if (rows_[row][column] == border.top_left) {
                        take_framed(border, row, column);
                    }
                }
            }
            take_overlay(row);
        }
        std::vector<ScreenLine> all;
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            all.insert(all.end(), starting_[row].begin(), starting_[row].end());
            const std::u32string_view cells = rows_[row];
            const std::size_t cover = cells.find(taken_cell);
            ScreenLine rest = line_of(cells.substr(0, cover), row);
            rest.covered = cover != std::u32string_view::npos;
            rest.at_edge = rest.covered && cover > 1 && cells[cover - 1] != U' ';
            if (!rest.covered || !rest.text.empty()) {
                all.push_back(std::move(rest));
            }
        }
        return all;
    }

private:
    char32_t at(std::size_t row, std::size_t column) const {
        return row < rows_.size() && column < rows_[row].size() ? rows_[row][column] : U' ';
    }

    void take(std::size_t row, std::size_t from, std::size_t to) {
        rows_[row].resize(std::max(rows_[row].size(), to), U' ');
        rows_[row].replace(from, to - from, to - from, taken_cell);
    }

    /// A room of the map has the same outline as a window, but no words.
    void take_framed(const Border& border, std::size_t top, std::size_t left) {
        if (at(top, left + 1) != border.across || at(top + 1, left) != border.down) {
            return;
        }
        const std::size_t right = rows_[top].find_first_not_of(border.across, left + 1);
        std::vector<ScreenLine> inside;
        std::size_t row = top + 1;
        for (; at(row, left) == border.down && row < top + tallest_screen; ++row) {
            if (at(top, right) != border.top_right || at(row, right) != border.down) {
                rows_[row][left] = U'|';
                continue;
            }
            ScreenLine& line =
                inside.emplace_back(line_of(std::u32string_view(rows_[row]).substr(left + 1, right - left - 1), row));
            line.framed = true;
            line.at_edge = at(row, right - 1) != U' ';
        }
        if (std::none_of(inside.begin(), inside.end(), [](const ScreenLine& line) { return has_words(line.text); })) {
            return;
        }
        take(top, left, right + 1);
        ++windows_;
        for (ScreenLine& line : inside) {
            line.window = windows_;
            take(static_cast<std::size_t>(line.number - 1), left, right + 1);
        }
        if (at(row, left) == border.bottom_left) {
            take(row, left, right + 1);
            inside.back().ends_window = inside.size() == row - top - 1;
        }
        starting_[top].insert(starting_[top].end(), inside.begin(), inside.end());
    }

    /// Whether the row may be the map or the status lines, with a menu from that column on.
    bool fits_overlay(std::size_t row, std::size_t column, std::size_t last) const {
        const std::u32string_view cells = rows_[row];
        if (at(row, column - 1) != U' ' || cells.find(taken_cell) != std::u32string_view::npos) {
            return false;
        }
        const std::string left = tidied_row(cells.substr(0, column));
        const std::u32string_view menu = cells.substr(std::min(column, cells.size()));
        if (row != last && (is_menu_end(menu) || is_status_line(tidied_row(menu)))) {
            return false;
        }
        const bool is_status = is_status_line(left) || left.find(" the ") != std::string::npos;
        return is_status ? row + 3 > last : left.size() < 4 || is_map_debris(left);
    }

    /// The plain terminal interface draws a menu without a border, from the top down to its "(end)".
    void take_overlay(std::size_t last) {
        constexpr std::size_t least_offset = 10;
        const std::size_t column = std::min(rows_[last].rfind(U"--More--"), rows_[last].rfind(U'('));
        if (column < least_offset || column > widest_screen || !is_menu_end(rows_[last].substr(column))) {
            return;
        }
        std::size_t top = last + 1;
        while (top > 0 && last + 1 - top < tallest_screen && fits_overlay(top - 1, column, last)) {
            --top;
        }
        while (top < last && at(top, column) == U' ') {
            ++top;
        }
        ++windows_;
        for (std::size_t row = top; top < last && row <= last; ++row) {
            const std::u32string_view cells = rows_[row];
            ScreenLine line = line_of(cells.substr(std::min(column, cells.size())), row);
            line.text = row == last && line.text.empty() ? "(end)" : line.text;
            line.window = windows_;
            starting_[top].push_back(std::move(line));
            take(row, column - 1, std::max(column, rows_[row].size()));
        }
    }

    std::vector<std::u32string> rows_;
    int windows_ = 0;
    std::vector<std::vector<ScreenLine>> starting_; ///< The lines of the windows whose top is at each row.
};

} // namespace

std::vector<ScreenLine> window_lines(std::string_view text) {
    return window_lines(screen_rows(text));
}

std::vector<ScreenLine> window_lines(std::vector<std::u32string> rows) {
    return WindowFinder(std::move(rows)).lines();
}

} // namespace farlook
