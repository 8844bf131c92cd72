#pragma once

#include "model/reading/terminal/sequence_filter.h"

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct VTerm;

namespace farlook {

/// A recording does not tell its terminal's size, and the games place their text absolutely, so one size serves all.
constexpr int terminal_rows = 120;
constexpr int terminal_columns = 400;

/// What a terminal shows after the bytes that it was sent.
class TerminalScreen {
public:
    /// `before_wipe` is called just before the top line, or the whole screen, is wiped or written afresh. It must not
    /// throw.
    explicit TerminalScreen(std::function<void()> before_wipe);
    TerminalScreen(const TerminalScreen&) = delete;
    TerminalScreen& operator=(const TerminalScreen&) = delete;

    void write(std::string_view bytes);
    /// Down to the lowest row that has been written on.
    const std::vector<std::u32string>& rows() const { return rows_; }
    std::size_t cursor_row() const;

private:
    struct Callbacks;

    std::function<void()> before_wipe_;
    std::vector<std::u32string> rows_;
    std::unique_ptr<VTerm, void (*)(VTerm*)> terminal_;
    SequenceFilter filter_;
};

} // namespace farlook
