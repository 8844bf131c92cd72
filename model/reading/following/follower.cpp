#include "model/reading/following/follower.h"

#include "model/reading/screen/screen_text.h"
#include "model/text/encoding.h"

#include <algorithm>
#include <utility>

namespace farlook {
namespace {

/// Output can stall anywhere, and the start of a new message with the end of an old one would read as news.
bool is_half_written(const TerminalScreen& screen) {
    const TerminalScreen::Cursor cursor = screen.cursor();
    if (cursor.row >= screen.rows().size() || (!cursor.is_writing && cursor.row > 0)) {
        return false;
    }
    const std::u32string_view row = screen.rows()[cursor.row];
    const std::u32string_view written = row.substr(0, cursor.column);
    const std::u32string_view next = row.substr(written.size(), 3);
    const bool overwrites =
        std::any_of(next.begin(), next.end(), [](char32_t cell) { return cell > U' ' && cell < U'|'; });
    const bool prompts = written.find_first_of(U"?#") != std::u32string_view::npos || written.ends_with(U"--More--") ||
                         written.ends_with(U">>") || written.ends_with(U')') || written.ends_with(U") ");
    return (cursor.row == 0 || has_text(written)) && (overwrites || (cursor.is_writing && !prompts));
}

} // namespace

Follower::Follower(const Knowledge& knowledge, Start start)
    : HeroTracker(knowledge, std::move(start)), screen_([this] {
          try {
              look();
          } catch (...) {
              failure_ = std::current_exception();
          }
      }) {}

void Follower::write(std::string_view output, bool pauses) {
    screen_.write(output);
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, {}));
    }
    if (pauses && !is_half_written(screen_)) {
        look();
    }
}

std::string Follower::screen_text() const {
    std::string text;
    for (const std::u32string& row : screen_.rows()) {
        for (const char32_t cell : std::u32string_view(row).substr(0, row.find_last_not_of(U' ') + 1)) {
            append_character(text, cell);
        }
        text += '\n';
    }
    text.erase(text.find_last_not_of('\n') + 1);
    return text.erase(0, text.find_first_not_of('\n'));
}

void Follower::look() {
    const std::vector<std::u32string>& rows = screen_.rows();
    // The game leaves the cursor on the status lines only while it is drawing them.
    const std::size_t cursor = screen_.cursor().row;
    const auto has_cursor = [&](const ScreenLine& line) { return static_cast<std::size_t>(line.number) == cursor + 1; };
    std::vector<std::size_t> changed;
    text_rows_.resize(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row] != text_rows_[row] && (!text_rows_[row].empty() || has_text(rows[row]))) {
            changed.push_back(row);
        }
    }
    if (changed.empty() && !has_open_border_) {
        return;
    }
    const auto is_status_row = [&](std::size_t row) {
        return std::any_of(status_.begin(), status_.end(),
                           [&](const ScreenLine& line) { return static_cast<std::size_t>(line.number) == row + 1; });
    };
    const bool status_alone =
        has_plain_status_ && !has_open_border_ && std::all_of(changed.begin(), changed.end(), is_status_row);
    if (status_alone && std::any_of(status_.begin(), status_.end(), has_cursor)) {
        return;
    }
    for (const std::size_t row : changed) {
        text_rows_[row] = has_text(rows[row]) ? rows[row] : U"";
    }
    if (status_alone) {
        for (ScreenLine& line : status_) {
            line.text = tidied_row(rows[static_cast<std::size_t>(line.number) - 1]);
        }
        follow_status(status_);
        return;
    }
    ScreenParts parts = screen_parts(rows);
    follow_banner(rows);
    status_ = std::move(parts.status);
    has_open_border_ = parts.has_open_border;
    has_plain_status_ = parts.menus.empty() && !status_.empty() && !status_.front().framed;
    if (has_plain_status_ && std::any_of(status_.begin(), status_.end(), has_cursor)) {
        text_rows_[cursor] = U"unread";
    } else {
        follow_status(status_);
    }
    follow_windows(parts, status_);
}

} // namespace farlook
