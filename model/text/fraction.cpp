#include "model/text/fraction.h"

namespace farlook {

Fraction fraction(long numerator, long denominator) {
    Fraction result{mpz_class(numerator), mpz_class(denominator)};
    result.canonicalize();
    return result;
}

Fraction power(const Fraction& base, unsigned long exponent) {
    Fraction result;
    mpz_pow_ui(result.get_num_mpz_t(), base.get_num_mpz_t(), exponent);
    mpz_pow_ui(result.get_den_mpz_t(), base.get_den_mpz_t(), exponent);
    return result;
}

std::string fraction_text(const Fraction& value) {
    return value.get_str();
}

bool is_readable(const Fraction& value) {
    constexpr long largest_readable_denominator = 9'999'999;
    return value.get_den() <= largest_readable_denominator;
}

std::string decimal_text(const Fraction& value, unsigned places, char decimal_point) {
    mpz_class scale;
    mpz_ui_pow_ui(scale.get_mpz_t(), 10, places);
    // What is not 0 is never shown as 0.
    while (value != 0 && abs(value.get_num()) * scale * 2 < value.get_den()) {
        scale *= 10;
    }
    const mpz_class rounded = (abs(value.get_num()) * scale * 2 + value.get_den()) / (value.get_den() * 2);
    const mpz_class whole = rounded / scale;
    const mpz_class padded_rest = rounded % scale + scale;
    std::string decimals = padded_rest.get_str().substr(1);
    decimals.erase(decimals.find_last_not_of('0') + 1);
    std::string text = value < 0 && rounded != 0 ? "-" : "";
    text += whole.get_str();
    return decimals.empty() ? text : text + decimal_point + decimals;
}

std::string percent_text(const Fraction& chance, char decimal_point) {
    const Fraction percent = chance * 100;
    const Fraction from_certainty = percent < 50 ? percent : Fraction(100 - percent);
    const Fraction smallest_shown = fraction(1, 10'000);
    if (from_certainty > 0 && from_certainty < smallest_shown) {
        return percent < 50 ? '<' + decimal_text(smallest_shown, 4, decimal_point) + '%'
                            : '>' + decimal_text(100 - smallest_shown, 4, decimal_point) + '%';
    }
    const unsigned places = from_certainty >= 10 ? 1 : (from_certainty * 10 >= 1 ? 2 : 4);
    return decimal_text(percent, places, decimal_point) + '%';
}

std::string chance_text(const Fraction& chance, char decimal_point) {
    if (chance.get_den() == 1 || !is_readable(chance)) {
        return percent_text(chance, decimal_point);
    }
    return fraction_text(chance) + " (" + percent_text(chance, decimal_point) + ")";
}

} // namespace farlook
