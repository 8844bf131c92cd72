#pragma once

#include <functional>
#include <utility>

namespace farlook::sokoban {

struct Progress {
    long spent = 0;
    long budget = 0;
};

/// Is told of the progress about a hundred times a second, and returns false to cancel.
using Watcher = std::function<bool(const Progress&)>;

/// Work is counted, not timed, so that a position gets the same reply on every machine. A unit is about one walk over
/// the floor, and at most about 40 bytes.
class Effort {
public:
    Effort(long budget, Watcher watcher) : budget_(budget), watcher_(std::move(watcher)) {}

    void spend(long units) {
        spent_ += units;
        if (spent_ < next_report_ || !watcher_) {
            return;
        }
        next_report_ = spent_ + 10'000;
        cancelled_ = cancelled_ || !watcher_({spent_, budget_});
    }

    long spent() const { return spent_; }
    long budget() const { return budget_; }
    bool cancelled() const { return cancelled_; }
    bool is_over() const { return cancelled_ || spent_ >= budget_; }

private:
    long budget_;
    Watcher watcher_;
    long spent_ = 0;
    long next_report_ = 0;
    bool cancelled_ = false;
};

} // namespace farlook::sokoban
