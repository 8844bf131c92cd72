#include "model/reading/hero/whole_lines.h"

#include "model/reading/items/item_line.h"
#include "model/reading/screen/menu_lines.h"
#include "model/reading/screen/status_words.h"

#include <algorithm>
#include <span>

namespace farlook {
namespace {

constexpr std::size_t most_continuations = 3;
/// Of a menu's line on a terminal of 80 columns.
constexpr std::size_t usual_menu_width = 78;

bool may_continue(const ScreenLine& first, const ScreenLine& next) {
    return !next.text.empty() && next.framed == first.framed && !next.covered && !starts_with_slot(next.text) &&
           !menu_heading_start(next.text) && !page_mark(next.text) && !is_status_line(next.text);
}

/// Anything at all can go on a name, so only a note at the end shows that the line did go on.
bool is_longer_reading(const std::optional<ItemLine>& shorter, const std::optional<ItemLine>& longer) {
    if (!longer || !shorter || (shorter->named.empty() && shorter->called.empty())) {
        return longer.has_value();
    }
    return longer->text.ends_with(')') && !longer->named.ends_with(')') && !longer->called.ends_with(')');
}

/// Gives how many of the lines that follow were joined to the first.
std::size_t join_continuations(const Game& game, std::span<ScreenLine> lines) {
    ScreenLine& first = lines.front();
    std::size_t count = 0;
    while (count < most_continuations && count + 1 < lines.size() && !lines[count].ends_window &&
           may_continue(first, lines[count + 1])) {
        ++count;
    }
    if (count == 0 || first.text.empty() || first.text.size() > longest_item_line) {
        return 0;
    }
    const bool lettered = starts_with_slot(first.text);
    if (!lettered && !first.text.starts_with("a") && (first.text[0] < '1' || first.text[0] > '9')) {
        return 0;
    }
    std::optional<ItemLine> best = try_item_line(game, first.text);
    std::size_t joined = 0;
    std::string spaced = first.text;
    for (std::size_t next = 1; next <= count; ++next) {
        const ScreenLine& line = lines[next];
        if (!lettered && best && try_item_line(game, line.text)) {
            break;
        }
        const bool hangs = lettered && first.framed && line.indent > first.indent + 2;
        // A terminal wraps in the middle of a word.
        for (const std::string& text : {spaced + ' ' + line.text, spaced + line.text}) {
            if (auto reading = try_item_line(game, text); is_longer_reading(best, reading) || (hangs && reading)) {
                best = std::move(reading);
                joined = next;
                first.text = text;
                break;
            }
        }
        spaced = joined == next ? first.text : spaced + ' ' + line.text;
    }
    first.ends_window = lines[joined].ends_window;
    return joined;
}

/// A menu too wide for the terminal starts one column from its left, and its longest lines are cut at its right.
bool may_be_cut(const ScreenLine& line, std::size_t longest) {
    if (!starts_with_slot(line.text) || line.text.ends_with('.') || line.text.ends_with(cut_mark)) {
        return false;
    }
    if (line.framed) {
        return line.at_edge && line.indent == 0;
    }
    // The cut may have fallen just after a space.
    const std::size_t size = line.text.size();
    return line.indent <= 1 &&
           (size == usual_menu_width || (size + 1 == usual_menu_width && !line.text.ends_with(')')) ||
            (line.indent == 1 && size > usual_menu_width && size + 1 >= longest));
}

} // namespace

std::vector<ScreenLine> with_whole_item_lines(const Game& game, std::vector<ScreenLine> lines) {
    std::size_t longest = 0;
    bool has_menu = false;
    for (const ScreenLine& line : lines) {
        longest = std::max(longest, starts_with_slot(line.text) ? line.text.size() : 0);
        has_menu = has_menu || line.framed || line.indent == 1 || line.text == "(end)" || page_mark(line.text);
    }
    std::vector<ScreenLine> whole;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::size_t joined = join_continuations(game, std::span(lines).subspan(index));
        whole.push_back(std::move(lines[index]));
        if (joined == 0 && has_menu && may_be_cut(whole.back(), longest)) {
            whole.back().text += cut_mark;
        }
        index += joined;
    }
    return whole;
}

} // namespace farlook
