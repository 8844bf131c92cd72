#pragma once

#include "model/reading/terminal/sequence_filter.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

struct VTerm;

namespace farlook {

/// A recording does not tell its terminal's size, and the games place their text absolutely, so one size serves all.
constexpr int terminal_rows = 120;
constexpr int terminal_columns = 400;

/// What a terminal shows after the bytes that it was sent.
class TerminalScreen {
public:
    /// `before_wipe` is called just before the top line, a window or the whole screen is wiped or written afresh, and
    /// when the cursor is shown. It must not throw.
    explicit TerminalScreen(std::function<void()> before_wipe);
    TerminalScreen(const TerminalScreen&) = delete;
    TerminalScreen& operator=(const TerminalScreen&) = delete;

    void write(std::string_view bytes);
    /// Down to the lowest row that has been written on.
    const std::vector<std::u32string>& rows() const { return rows_; }
    struct Cursor {
        std::size_t row;
        std::size_t column;
        bool is_writing; ///< It stands where the latest character left it.
    };
    Cursor cursor() const;

private:
    struct Callbacks;
    bool has_corner(std::size_t row, std::size_t from, std::size_t to) const;

    std::function<void()> before_wipe_;
    std::vector<std::u32string> rows_;
    std::optional<std::pair<std::size_t, std::size_t>> after_glyph_;
    std::unique_ptr<VTerm, void (*)(VTerm*)> terminal_;
    SequenceFilter filter_;
};

} // namespace farlook
