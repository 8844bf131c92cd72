#include "model/text/big_fraction.h"

#include <limits>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace farlook {
namespace {

/// The one `long` whose sign cannot be changed. It is left to GMP.
constexpr long lowest_long = std::numeric_limits<long>::min();

/// For a positive denominator. One division evens out the lengths, on which the binary algorithm's time depends.
long common_factor(long number, long denominator) {
    const long size = number < 0 ? -number : number;
    if (size == 1 || denominator == 1) {
        return 1;
    }
    if (size == 0) {
        return denominator;
    }
    return size < denominator ? std::gcd(size, denominator % size) : std::gcd(denominator, size % denominator);
}

bool product_fits(long left, long right, long& product) {
    return !__builtin_mul_overflow(left, right, &product) && product != lowest_long;
}

bool sum_fits(long left, long right, long& sum) {
    return !__builtin_add_overflow(left, right, &sum) && sum != lowest_long;
}

} // namespace

/// Also has the arithmetic of both forms, which needs a Fraction's private parts.
struct Fraction::Big {
    mpq_class value;

    /// Lets GMP read a fraction of either form without a copy.
    class View {
    public:
        explicit View(const Fraction& viewed)
            : top_(static_cast<mp_limb_t>(viewed.numerator_ < 0 ? -viewed.numerator_ : viewed.numerator_)),
              bottom_(static_cast<mp_limb_t>(viewed.denominator_)),
              shown_(viewed.big_ ? viewed.big_->value.get_mpq_t() : &small_) {
            mpz_roinit_n(mpq_numref(&small_), &top_, viewed.numerator_ < 0 ? -1 : 1);
            mpz_roinit_n(mpq_denref(&small_), &bottom_, 1);
        }
        View(const View&) = delete;
        View& operator=(const View&) = delete;

        mpq_srcptr get() const { return shown_; }

    private:
        mp_limb_t top_;
        mp_limb_t bottom_;
        __mpq_struct small_{};
        mpq_srcptr shown_;
    };

    static mpq_ptr room_in(Fraction& result) {
        if (!result.big_) {
            result.big_.reset(new Big);
        }
        return result.big_->value.get_mpq_t();
    }

    static void shrink(Fraction& result) {
        const mpq_class& value = result.big_->value;
        const bool fits =
            value.get_den().fits_slong_p() && value.get_num().fits_slong_p() && value.get_num() != lowest_long;
        result.numerator_ = fits ? value.get_num().get_si() : 0;
        result.denominator_ = fits ? value.get_den().get_si() : 1;
        if (fits) {
            result.big_.reset();
        }
    }

    using Operation = void (*)(mpq_ptr, mpq_srcptr, mpq_srcptr);

    static void apply(Operation operation, Fraction& result, const Fraction& left, const Fraction& right) {
        const View one(left);
        const View other(right);
        operation(room_in(result), one.get(), other.get());
        shrink(result);
    }

    /// Adds to a small fraction, unless that would overflow.
    static bool add_small(Fraction& result, const Fraction& left, long numerator, long denominator) {
        if (left.numerator_ == 0) {
            return set(result, numerator, denominator);
        }
        const long shared =
            left.denominator_ == denominator ? denominator : common_factor(left.denominator_, denominator);
        const long left_only = left.denominator_ / shared;
        long one = 0;
        long other = 0;
        long top = 0;
        if (!product_fits(left.numerator_, denominator / shared, one) || !product_fits(numerator, left_only, other) ||
            !sum_fits(one, other, top)) {
            return false;
        }
        const long cancelled = common_factor(top, shared);
        long bottom = 0;
        return product_fits(left_only, denominator / cancelled, bottom) && set(result, top / cancelled, bottom);
    }

    static bool multiply_small(Fraction& result, const Fraction& left, long numerator, long denominator) {
        const long rising = common_factor(left.numerator_, denominator);
        const long falling = common_factor(numerator, left.denominator_);
        long top = 0;
        long bottom = 0;
        return product_fits(left.numerator_ / rising, numerator / falling, top) &&
               product_fits(left.denominator_ / falling, denominator / rising, bottom) && set(result, top, bottom);
    }

    static bool set(Fraction& result, long numerator, long denominator) {
        result.numerator_ = numerator;
        result.denominator_ = denominator;
        return true;
    }

    // In these four, `result` is 0 or else is `left`.

    static void add(Fraction& result, const Fraction& left, const Fraction& right) {
        if (left.big_ || right.big_ || !add_small(result, left, right.numerator_, right.denominator_)) {
            apply(mpq_add, result, left, right);
        }
    }

    static void subtract(Fraction& result, const Fraction& left, const Fraction& right) {
        if (left.big_ || right.big_ || !add_small(result, left, -right.numerator_, right.denominator_)) {
            apply(mpq_sub, result, left, right);
        }
    }

    static void multiply(Fraction& result, const Fraction& left, const Fraction& right) {
        if (left.big_ || right.big_ || !multiply_small(result, left, right.numerator_, right.denominator_)) {
            apply(mpq_mul, result, left, right);
        }
    }

    static void divide(Fraction& result, const Fraction& left, const Fraction& right) {
        const long sign = right.sign();
        if (sign == 0) {
            throw std::domain_error("a fraction was divided by 0");
        }
        if (left.big_ || right.big_ ||
            !multiply_small(result, left, sign * right.denominator_, sign * right.numerator_)) {
            apply(mpq_div, result, left, right);
        }
    }
};

void Fraction::Discard::operator()(Big* big) const noexcept {
    delete big;
}

Fraction::Fraction(long whole) : numerator_(whole) {
    if (whole == lowest_long) {
        *this = from_gmp(mpq_class(whole));
    }
}

Fraction::Fraction(const Fraction& other)
    : numerator_(other.numerator_),
      denominator_(other.denominator_),
      big_(other.big_ ? new Big(*other.big_) : nullptr) {}

Fraction& Fraction::operator=(const Fraction& other) {
    if (this != &other) {
        *this = Fraction(other);
    }
    return *this;
}

Fraction& Fraction::operator=(Fraction&& other) noexcept = default;
Fraction::~Fraction() = default;

Fraction& Fraction::operator+=(const Fraction& other) {
    Big::add(*this, *this, other);
    return *this;
}

Fraction& Fraction::operator-=(const Fraction& other) {
    Big::subtract(*this, *this, other);
    return *this;
}

Fraction& Fraction::operator*=(const Fraction& other) {
    Big::multiply(*this, *this, other);
    return *this;
}

Fraction& Fraction::operator/=(const Fraction& other) {
    Big::divide(*this, *this, other);
    return *this;
}

Fraction operator+(const Fraction& left, const Fraction& right) {
    Fraction result;
    Fraction::Big::add(result, left, right);
    return result;
}

Fraction operator-(const Fraction& left, const Fraction& right) {
    Fraction result;
    Fraction::Big::subtract(result, left, right);
    return result;
}

Fraction operator*(const Fraction& left, const Fraction& right) {
    Fraction result;
    Fraction::Big::multiply(result, left, right);
    return result;
}

Fraction operator/(const Fraction& left, const Fraction& right) {
    Fraction result;
    Fraction::Big::divide(result, left, right);
    return result;
}

Fraction operator-(const Fraction& value) {
    return 0 - value;
}

bool operator==(const Fraction& left, const Fraction& right) {
    if (left.big_ || right.big_) {
        return left.big_ && right.big_ && left.big_->value == right.big_->value;
    }
    return left.numerator_ == right.numerator_ && left.denominator_ == right.denominator_;
}

std::strong_ordering operator<=>(const Fraction& left, const Fraction& right) {
    long one = 0;
    long other = 0;
    if (!left.big_ && !right.big_ && product_fits(left.numerator_, right.denominator_, one) &&
        product_fits(right.numerator_, left.denominator_, other)) {
        return one <=> other;
    }
    return mpq_cmp(Fraction::Big::View(left).get(), Fraction::Big::View(right).get()) <=> 0;
}

int Fraction::sign() const {
    if (big_) {
        return sgn(big_->value);
    }
    return numerator_ < 0 ? -1 : static_cast<int>(numerator_ > 0);
}

bool Fraction::is_whole() const {
    return big_ ? big_->value.get_den() == 1 : denominator_ == 1;
}

Fraction Fraction::numerator() const {
    return big_ ? from_gmp(big_->value.get_num()) : numerator_;
}

Fraction Fraction::denominator() const {
    return big_ ? from_gmp(big_->value.get_den()) : denominator_;
}

std::size_t Fraction::length() const {
    return big_ ? mpz_size(big_->value.get_den_mpz_t()) : 1;
}

double Fraction::approximately() const {
    return mpq_get_d(Big::View(*this).get());
}

Fraction Fraction::whole_part() const {
    return big_ ? from_gmp(mpz_class(big_->value)) : numerator_ / denominator_;
}

Fraction fraction(long numerator, long denominator) {
    return Fraction(numerator) / denominator;
}

Fraction power(const Fraction& base, unsigned long exponent) {
    const Fraction::Big::View view(base);
    mpq_class result;
    mpz_pow_ui(result.get_num_mpz_t(), mpq_numref(view.get()), exponent);
    mpz_pow_ui(result.get_den_mpz_t(), mpq_denref(view.get()), exponent);
    return from_gmp(std::move(result));
}

Fraction abs(const Fraction& value) {
    return value.sign() < 0 ? -value : value;
}

std::string fraction_text(const Fraction& value) {
    if (value.big_) {
        return value.big_->value.get_str();
    }
    return std::to_string(value.numerator_) + (value.is_whole() ? "" : '/' + std::to_string(value.denominator_));
}

Fraction from_gmp(mpq_class in_lowest_terms) {
    Fraction result;
    mpq_swap(Fraction::Big::room_in(result), in_lowest_terms.get_mpq_t());
    Fraction::Big::shrink(result);
    return result;
}

mpq_class to_gmp(const Fraction& value) {
    return mpq_class(Fraction::Big::View(value).get());
}

Fraction big_fraction(const mpz_class& numerator, const mpz_class& denominator) {
    if (numerator.fits_slong_p() && denominator.fits_slong_p()) {
        return fraction(numerator.get_si(), denominator.get_si());
    }
    mpq_class result(numerator, denominator);
    result.canonicalize();
    return from_gmp(std::move(result));
}

mpz_class big_numerator(const Fraction& value) {
    return mpz_class(mpq_numref(Fraction::Big::View(value).get()));
}

void split(const Fraction& value, mpz_class& numerator, mpz_class& denominator) {
    const Fraction::Big::View view(value);
    mpq_get_num(numerator.get_mpz_t(), view.get());
    mpq_get_den(denominator.get_mpz_t(), view.get());
}

mpz_class big_denominator(const Fraction& value) {
    return mpz_class(mpq_denref(Fraction::Big::View(value).get()));
}

} // namespace farlook
