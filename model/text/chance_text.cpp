#include "model/text/fraction.h"

#include <ostream>

namespace farlook {

std::ostream& operator<<(std::ostream& stream, const Fraction& value) {
    return stream << fraction_text(value);
}

bool is_readable(const Fraction& value) {
    constexpr long largest_readable_denominator = 9'999'999;
    return value.length() == 1 && value.denominator() <= largest_readable_denominator;
}

std::string decimal_text(const Fraction& value, unsigned places, char decimal_point) {
    Fraction scale = 1;
    for (unsigned place = 0; place < places; ++place) {
        scale *= 10;
    }
    const Fraction half = fraction(1, 2);
    Fraction scaled = abs(value) * scale;
    // What is not 0 is never shown as 0.
    while (value != 0 && scaled < half) {
        scale *= 10;
        scaled *= 10;
    }
    const Fraction rounded = (scaled + half).whole_part();
    const Fraction whole = (rounded / scale).whole_part();
    std::string decimals = fraction_text(rounded - whole * scale + scale).substr(1);
    decimals.erase(decimals.find_last_not_of('0') + 1);

    const std::string text = (value < 0 ? "-" : "") + fraction_text(whole);
    return decimals.empty() ? text : text + decimal_point + decimals;
}

std::string percent_text(const Fraction& chance, char decimal_point) {
    const Fraction percent = chance * 100;
    const Fraction from_certainty = percent < 50 ? percent : 100 - percent;
    const Fraction smallest_shown = fraction(1, 10'000);
    if (from_certainty > 0 && from_certainty < smallest_shown) {
        return percent < 50 ? '<' + decimal_text(smallest_shown, 4, decimal_point) + '%'
                            : '>' + decimal_text(100 - smallest_shown, 4, decimal_point) + '%';
    }
    const unsigned places = from_certainty >= 10 ? 1 : (from_certainty * 10 >= 1 ? 2 : 4);
    return decimal_text(percent, places, decimal_point) + '%';
}

std::string chance_text(const Fraction& chance, char decimal_point) {
    if (chance.is_whole() || !is_readable(chance)) {
        return percent_text(chance, decimal_point);
    }
    return fraction_text(chance) + " (" + percent_text(chance, decimal_point) + ")";
}

} // namespace farlook
