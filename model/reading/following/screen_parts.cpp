#include "model/reading/following/screen_parts.h"

#include "model/reading/screen/menu_lines.h"
#include "model/reading/screen/screen_text.h"
#include "model/reading/screen/status_words.h"
#include "model/text/strings.h"

#include <algorithm>
#include <map>
#include <utility>

namespace farlook {
namespace {

using Window = std::vector<ScreenLine>;

bool shows_status(const ScreenLine& line) {
    return is_status_line(line.text) || !side_panel_field(line.text).empty();
}

bool ends_menu(const ScreenLine& line) {
    return line.text == "(end)" || page_mark(line.text);
}

/// Of the windows with a border, that of messages alone has no title, heading, selector or page mark.
bool looks_like_menu(const Window& window) {
    return std::any_of(window.begin(), window.end(), [](const ScreenLine& line) {
        const std::string& text = line.text;
        return (text.size() > 2 && text.substr(1, 2) == ") ") || text.ends_with(':') || page_mark(text) ||
               menu_heading_start(text) == 0U || text.starts_with("Discoveries") ||
               text.find(": levels ") != std::string::npos;
    });
}

bool ends_sentence(std::string_view text) {
    text.remove_suffix(text.ends_with('"') ? 1 : 0);
    return text.ends_with('.') || text.ends_with('!');
}

/// A question, with its keys and its answer, runs to the end of its line.
std::vector<std::string> sentences_of(const Window& window) {
    std::vector<std::string> sentences;
    std::string sentence;
    for (const ScreenLine& line : window) {
        std::string_view text = line.text;
        text.remove_suffix(text.ends_with(">>") ? 2 : 0);
        bool asks = false;
        for (const std::string& word : split(text, ' ')) {
            sentence += (sentence.empty() ? "" : " ") + word;
            asks = asks || word.ends_with('?');
            if (ends_sentence(word)) {
                sentences.push_back(std::exchange(sentence, {}));
                asks = false;
            }
        }
        if (asks || sentence.starts_with('#')) {
            sentences.push_back(std::exchange(sentence, {}));
        }
    }
    return sentences;
}

bool lies_over_text(const Window& window, const Window& loose) {
    return std::any_of(loose.begin(), loose.end(), [&](const ScreenLine& line) {
        return line.covered && line.number >= window.front().number && line.number <= window.back().number &&
               line.text.size() > 3 && !is_map_debris(line.text);
    });
}

void add_menu(ScreenParts& parts, Window window) {
    window.erase(window.begin(),
                 std::find_if(window.begin(), window.end(), [](const ScreenLine& line) { return !line.text.empty(); }));
    if (!window.empty()) {
        parts.menus.push_back(std::move(window));
    }
}

/// What is in no window: the plain interface's messages, map and status lines, or a menu that fills the screen.
void sort_loose_lines(ScreenParts& parts, const Window& lines, bool ends_in_more) {
    const auto status = std::find_if(lines.begin(), lines.end(), shows_status);
    const auto end = std::find_if(lines.begin(), lines.end(), ends_menu);
    if (end != lines.end() || (ends_in_more && status == lines.end())) {
        add_menu(parts, {lines.begin(), end == lines.end() ? end : end + 1});
        parts.messages.emplace();
        return;
    }
    constexpr long most_status_lines = 3;
    const auto after = status + std::min(most_status_lines, lines.end() - status);
    if (std::none_of(status, after, [](const ScreenLine& line) { return line.covered; })) {
        parts.status.insert(parts.status.end(), status, after);
    }
    Window spoken;
    std::copy_if(lines.begin(), lines.end(), std::back_inserter(spoken), [](const ScreenLine& line) {
        return !line.covered && !shows_status(line) && !is_map_debris(line.text);
    });
    // Messages start in the corner, so indented text at the top is a menu whose end is still to be drawn.
    if (spoken.empty() ||
        (spoken.front().text != "Message History" && (spoken.front().number > 1 || spoken.front().indent == 0))) {
        parts.messages = sentences_of(spoken);
    }
}

} // namespace

ScreenParts screen_parts(const std::vector<std::u32string>& rows) {
    std::map<int, Window> windows;
    for (ScreenLine& line : window_lines(rows)) {
        windows[line.window].push_back(std::move(line));
    }
    const auto last = std::find_if(rows.rbegin(), rows.rend(), has_text);
    const bool ends_in_more = rows.rend() - last > 3 && last->find(U"--More--") <= 1;
    ScreenParts parts;
    std::vector<const Window*> other_frames;
    bool has_popup = false;
    for (auto& [number, window] : windows) {
        const bool whole = window.back().ends_window;
        if (number == 0) {
            sort_loose_lines(parts, window, ends_in_more);
        } else if (!window.front().framed) {
            add_menu(parts, std::move(window));
        } else if (!whole) {
            parts.has_open_border = true;
            has_popup = true;
        } else if (std::any_of(window.begin(), window.end(), shows_status)) {
            parts.status = std::move(window);
        } else if (looks_like_menu(window)) {
            has_popup = has_popup || !is_side_panel(window);
            add_menu(parts, std::move(window));
        } else {
            other_frames.push_back(&window);
        }
    }
    // The messages have a border if the status lines have. Any further window is a popup.
    const bool bordered = !parts.status.empty() && parts.status.front().framed && !parts.status.front().bare;
    if (has_popup || other_frames.size() != (bordered ? 1U : 0U) ||
        (bordered && lies_over_text(*other_frames.front(), windows[0]))) {
        parts.messages.reset();
    } else if (bordered) {
        parts.messages = sentences_of(*other_frames.front());
    }
    return parts;
}

bool is_side_panel(const std::vector<ScreenLine>& menu) {
    return std::any_of(menu.begin(), menu.end(), [](const ScreenLine& line) {
        return line.framed && line.indent == 0 && starts_with_slot(line.text);
    });
}

bool has_text(std::u32string_view row) {
    int letters = 0;
    char32_t before = 0;
    for (const char32_t cell : row) {
        letters = (cell >= U'a' && cell <= U'z') || (cell >= U'A' && cell <= U'Z') ? letters + 1 : 0;
        if (letters > 1 || (before == U':' && cell >= U'0' && cell <= U'9')) {
            return true;
        }
        before = cell;
    }
    return false;
}

} // namespace farlook
