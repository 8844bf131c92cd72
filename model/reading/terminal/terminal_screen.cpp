#include "model/reading/terminal/terminal_screen.h"

#include <vterm.h>

#include <algorithm>

namespace farlook {
namespace {

/// What the map's line drawing has besides walls and floor, and bytes that are not UTF-8, as IBMgraphics' are.
constexpr std::u32string_view map_ornaments =
    U"\uFFFD\u25C6\u2592\u00B0\u00B1\u23BA\u23BB\u23BC\u23BD\u2264\u2265\u03C0\u2260\u00A3\u2A7D\u2A7E";

std::size_t row_index(int row) {
    return static_cast<std::size_t>(std::clamp(row, 0, terminal_rows));
}

std::size_t column_index(int column) {
    return static_cast<std::size_t>(std::clamp(column, 0, terminal_columns));
}

void blank_out(std::u32string& row, std::size_t from, std::size_t to) {
    if (to >= row.size()) {
        row.resize(std::min(from, row.size()));
    } else if (from < to) {
        row.replace(from, to - from, to - from, U' ');
    }
}

void write_at(std::u32string& row, std::size_t column, std::u32string_view cells) {
    row.resize(std::max(row.size(), column + cells.size()), U' ');
    std::copy(cells.begin(), cells.end(), row.begin() + static_cast<long>(column));
}

} // namespace

struct TerminalScreen::Callbacks {
    static int put(VTermGlyphInfo* glyph, VTermPos place, void* user) {
        auto& screen = *static_cast<TerminalScreen*>(user);
        const std::size_t column = column_index(place.col);
        if ((place.row == 0 && column == 0) || screen.has_corner(row_index(place.row), column, column + 1)) {
            screen.before_wipe_();
        }
        char32_t character = glyph->chars[0];
        if (character < U' ' || character > 0xD7FF ||
            (character > U'~' && map_ornaments.find(character) != std::u32string_view::npos)) {
            character = U'#';
        }
        screen.rows_.resize(std::max(screen.rows_.size(), row_index(place.row) + 1));
        write_at(screen.rows_[row_index(place.row)], column, {&character, 1});
        screen.after_glyph_ = {row_index(place.row), column + 1};
        return 1;
    }

    static int erase(VTermRect area, int /*selective*/, void* user) {
        auto& screen = *static_cast<TerminalScreen*>(user);
        auto& rows = screen.rows_;
        const std::size_t from = column_index(area.start_col);
        if ((area.start_row == 0 && !rows.empty() && from <= rows[0].find_first_not_of(U' ')) ||
            screen.has_corner(row_index(area.start_row), from, column_index(area.end_col))) {
            screen.before_wipe_();
        }
        screen.after_glyph_.reset();
        for (std::size_t row = row_index(area.start_row); row < std::min(row_index(area.end_row), rows.size()); ++row) {
            blank_out(rows[row], from, column_index(area.end_col));
        }
        return 1;
    }

    static int move(VTermRect to, VTermRect from, void* user) {
        auto& rows = static_cast<TerminalScreen*>(user)->rows_;
        const std::size_t left = column_index(from.start_col);
        const std::size_t width = column_index(from.end_col - from.start_col);
        std::vector<std::u32string> moved;
        for (std::size_t row = row_index(from.start_row); row < row_index(from.end_row); ++row) {
            moved.push_back(row < rows.size() && left < rows[row].size() ? rows[row].substr(left, width) : U"");
        }
        for (std::size_t index = 0, row = row_index(to.start_row); index < moved.size() && row < terminal_rows;
             ++index, ++row) {
            if (row < rows.size()) {
                blank_out(rows[row], column_index(to.start_col), column_index(to.end_col));
            }
            if (!moved[index].empty()) {
                rows.resize(std::max(rows.size(), row + 1));
                write_at(rows[row], column_index(to.start_col), moved[index]);
            }
        }
        return 1;
    }

    /// The curses interface shows its cursor only while it waits for a key.
    static int set(VTermProp property, VTermValue* value, void* user) {
        auto& screen = *static_cast<TerminalScreen*>(user);
        if (property == VTERM_PROP_CURSORVISIBLE && value->boolean != 0 && !screen.rows_.empty()) {
            screen.before_wipe_();
        }
        return 1;
    }

    static constexpr VTermStateCallbacks all{.putglyph = put, .moverect = move, .erase = erase, .settermprop = set};
};

TerminalScreen::TerminalScreen(std::function<void()> before_wipe)
    : before_wipe_(std::move(before_wipe)), terminal_(vterm_new(terminal_rows, terminal_columns), vterm_free) {
    vterm_set_utf8(terminal_.get(), 1);
    // Nothing is ever sent back, not even the answer to a terminal's query.
    vterm_output_set_callback(terminal_.get(), [](const char*, std::size_t, void*) {}, nullptr);
    VTermState* state = vterm_obtain_state(terminal_.get());
    vterm_state_set_callbacks(state, &Callbacks::all, this);
    vterm_state_reset(state, 1);
}

void TerminalScreen::write(std::string_view bytes) {
    constexpr std::size_t longest_piece = 4096; // libvterm decodes a piece on the stack.
    for (; !bytes.empty(); bytes.remove_prefix(std::min(longest_piece, bytes.size()))) {
        const std::string piece = filter_.filtered(bytes.substr(0, longest_piece));
        vterm_input_write(terminal_.get(), piece.data(), piece.size());
    }
}

TerminalScreen::Cursor TerminalScreen::cursor() const {
    VTermPos place{};
    vterm_state_get_cursorpos(vterm_obtain_state(terminal_.get()), &place);
    const std::pair at(row_index(place.row), column_index(place.col));
    return {at.first, at.second, after_glyph_ == at};
}

bool TerminalScreen::has_corner(std::size_t row, std::size_t from, std::size_t to) const {
    return row < rows_.size() && std::u32string_view(rows_[row]).substr(0, to).find(U'┌', from) != std::string::npos;
}

} // namespace farlook
