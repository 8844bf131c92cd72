#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace farlook {

/// Tells which of the messages on a screen are new.
class MessageLog {
public:
    std::vector<std::string> news(const std::vector<std::string>& shown, std::optional<int> turn);

private:
    bool is_replay(const std::vector<std::string>& told, bool time_passed);

    std::vector<std::string> shown_;
    std::deque<std::string> history_;
    std::size_t replayed_ = 0; ///< How far back the player has paged with Ctrl+P.
    bool asked_ = false;       ///< A question has come since the last message.
    std::optional<int> turn_;
};

} // namespace farlook
