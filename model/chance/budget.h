#pragma once

#include "model/text/fraction.h"

#include <atomic>
#include <map>
#include <string>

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
    /// Costly chances, by a text that settles each, so that questions which share the budget pay for one only once.
    std::map<std::string, Fraction>& paid_for() { return paid_for_; }

private:
    long left_;
    const std::atomic<bool>* cancelled_;
    std::map<std::string, Fraction> paid_for_;
};

} // namespace farlook
