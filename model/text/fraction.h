#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <iosfwd>
#include <memory>
#include <string>

namespace farlook {

/// An exact rational number, always in lowest terms. Nearly every chance fits in two machine words, where it needs no
/// allocation; GMP takes over whatever would overflow them. big_fraction.h converts to and from GMP's integers.
class Fraction {
public:
    struct Big;

    Fraction() = default;
    Fraction(int whole) : numerator_(whole) {}
    Fraction(long whole);
    Fraction(std::unsigned_integral auto whole) : Fraction(static_cast<long>(whole)) {}
    Fraction(std::floating_point auto) = delete;

    Fraction(const Fraction& other);
    Fraction(Fraction&& other) noexcept = default;
    Fraction& operator=(const Fraction& other);
    Fraction& operator=(Fraction&& other) noexcept;
    ~Fraction();

    Fraction& operator+=(const Fraction& other);
    Fraction& operator-=(const Fraction& other);
    Fraction& operator*=(const Fraction& other);
    /// Throws std::domain_error for 0.
    Fraction& operator/=(const Fraction& other);

    friend bool operator==(const Fraction& left, const Fraction& right);
    friend std::strong_ordering operator<=>(const Fraction& left, const Fraction& right);
    friend std::string fraction_text(const Fraction& value);

    /// -1, 0 or 1.
    int sign() const;
    bool is_whole() const;
    Fraction numerator() const;
    Fraction denominator() const;
    /// The denominator's length in machine words, by which work is priced.
    std::size_t length() const;
    /// Rounded toward zero.
    double approximately() const;
    /// Rounded toward zero.
    Fraction whole_part() const;

private:
    struct Discard {
        void operator()(Big* big) const noexcept;
    };

    long numerator_ = 0;
    long denominator_ = 1;
    std::unique_ptr<Big, Discard> big_; ///< Set just when the value does not fit above, which then holds 0.
};

Fraction operator+(const Fraction& left, const Fraction& right);
Fraction operator-(const Fraction& left, const Fraction& right);
Fraction operator*(const Fraction& left, const Fraction& right);
Fraction operator/(const Fraction& left, const Fraction& right);
Fraction operator-(const Fraction& value);
std::ostream& operator<<(std::ostream& stream, const Fraction& value);

Fraction fraction(long numerator, long denominator);
Fraction power(const Fraction& base, unsigned long exponent);
Fraction abs(const Fraction& value);

/// "0", "1", "9/10".
std::string fraction_text(const Fraction& value);
/// Whether the fraction is short enough to be worth a reader's while.
bool is_readable(const Fraction& value);
/// "75%", "3.33%", "<0.0001%", ">99.9999%". Only 0 gives "0%" and only 1 gives "100%".
std::string percent_text(const Fraction& chance, char decimal_point = '.');
/// "3/4 (75%)"; the percentage alone for 0, 1 and fractions that are not readable.
std::string chance_text(const Fraction& chance, char decimal_point = '.');
/// Rounded to at most that many places, without trailing zeros: "2.5".
std::string decimal_text(const Fraction& value, unsigned places = 2, char decimal_point = '.');

} // namespace farlook
