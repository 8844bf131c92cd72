#pragma once

#include "model/text/fraction.h"

#include <atomic>

namespace farlook {

/// Work is counted, not timed, so that a question gets the same reply on every machine.
class Budget {
public:
    /// A unit is roughly 20 ns, so this is about a second.
    static constexpr long usual = 50'000'000;

    explicit Budget(long units = usual, const std::atomic<bool>* cancelled = nullptr)
        : left_(units), cancelled_(cancelled) {}

    /// Throws OverBudget or Cancelled.
    void spend(long units);
    long left() const { return left_; }
    /// Pays for one reduction to lowest terms, which slows down as the number grows.
    void spend_on(const Fraction& number);

private:
    long left_;
    const std::atomic<bool>* cancelled_;
};

} // namespace farlook
