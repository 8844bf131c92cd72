#include "model/reading/following/message_log.h"

#include <algorithm>
#include <utility>

namespace farlook {

std::vector<std::string> MessageLog::news(const std::vector<std::string>& shown, std::optional<int> turn) {
    constexpr std::size_t longest_history = 200;
    const bool time_passed = std::exchange(turn_, turn) != turn;
    replayed_ = time_passed ? 0 : replayed_;
    // A window of several lines scrolls, so what ended it before may start it now. A question grows by its answer,
    // and the first sentence may have lost its start.
    const auto is_same = [](const std::string& before, const std::string& now) {
        return before.ends_with(now) || (now.starts_with(before) && !before.ends_with('.'));
    };
    auto old = shown_.begin();
    while (old != shown_.end() &&
           std::mismatch(old, shown_.end(), shown.begin(), shown.end(), is_same).first != shown_.end()) {
        ++old;
    }
    std::vector<std::string> fresh(shown.begin() + (shown_.end() - old), shown.end());
    // A popup may hide a part of the window, which is then shown again.
    if (!shown.empty() && std::search(shown_.begin(), shown_.end(), shown.begin(), shown.end()) != shown_.end()) {
        return {};
    }
    shown_ = shown;
    if (fresh.empty() || is_replay(fresh, time_passed)) {
        return {};
    }
    history_.insert(history_.end(), fresh.begin(), fresh.end());
    while (history_.size() > longest_history) {
        history_.pop_front();
    }
    return fresh;
}

/// Ctrl+P shows the latest line again, and then those before it, and takes no time.
bool MessageLog::is_replay(const std::vector<std::string>& fresh, bool time_passed) {
    for (const std::size_t back : {replayed_, std::size_t{0}}) {
        const auto end = history_.rbegin() + static_cast<long>(back);
        const auto found = std::search(end, history_.rend(), fresh.rbegin(), fresh.rend());
        // Questions are in the game's history with their answers, so paging may skip over ours.
        const auto is_question = [](const std::string& text) {
            return text.find('?') != std::string::npos || text.starts_with('#');
        };
        if (!time_passed && found != history_.rend() &&
            (found == end || (back > 0 && std::all_of(end, found, is_question)))) {
            replayed_ = static_cast<std::size_t>(found - history_.rbegin()) + fresh.size();
            return true;
        }
    }
    replayed_ = 0;
    return false;
}

} // namespace farlook
