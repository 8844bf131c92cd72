#pragma once

#include "model/text/phrase.h"

#include <algorithm>

namespace farlook {

/// The bounds of a figure over everything that is not known about a hero.
struct Range {
    Fraction low;
    Fraction high;

    static Range exactly(const Fraction& value) { return {value, value}; }
    static Range between(const Fraction& one, const Fraction& other) {
        return {std::min(one, other), std::max(one, other)};
    }

    Range widened(const Range& other) const { return {std::min(low, other.low), std::max(high, other.high)}; }
    Range complement() const { return {1 - high, 1 - low}; }
    Range operator+(const Range& other) const { return {low + other.low, high + other.high}; }
    /// For figures that are never negative.
    Range operator*(const Range& other) const { return {low * other.low, high * other.high}; }
    bool operator==(const Range& other) const { return low == other.low && high == other.high; }

    Phrase as_chance() const { return spanning(Phrase::chance(low), Phrase::chance(high)); }
    Phrase as_decimal() const { return spanning(Phrase::decimal(low), Phrase::decimal(high)); }

private:
    Phrase spanning(const Phrase& from, const Phrase& to) const {
        return low == high ? from : tr("%1 to %2").arg(from).arg(to);
    }
};

} // namespace farlook
