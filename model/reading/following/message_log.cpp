#include "model/reading/following/message_log.h"

#include <algorithm>
#include <utility>

namespace farlook {
namespace {

bool is_question(const std::string& sentence) {
    return sentence.find('?') != std::string::npos || sentence.starts_with('#');
}

} // namespace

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
    // The game's history has questions with their answers, so they are left out of ours.
    std::vector<std::string> told = fresh;
    const bool asks = std::erase_if(told, is_question) > 0;
    asked_ = asked_ || asks;
    if (told.empty()) {
        return fresh;
    }
    const bool replay = is_replay(told, time_passed);
    asked_ = false;
    if (replay) {
        return {};
    }
    history_.insert(history_.end(), told.begin(), told.end());
    while (history_.size() > longest_history) {
        history_.pop_front();
    }
    return fresh;
}

/// Ctrl+P shows the latest line again, and then those before it, and takes no time.
bool MessageLog::is_replay(const std::vector<std::string>& told, bool time_passed) {
    for (const std::size_t back : {replayed_, std::size_t{0}}) {
        const auto latest = history_.rbegin() + static_cast<long>(back);
        if (!time_passed && std::mismatch(told.rbegin(), told.rend(), latest, history_.rend()).first == told.rend() &&
            (back > 0 || !asked_)) {
            replayed_ = back + told.size();
            return true;
        }
    }
    replayed_ = 0;
    return false;
}

} // namespace farlook
