#include "model/answers/spread.h"

namespace farlook {

std::optional<Spread> spread_of(const Distribution<Amount>& value) {
    // Numbers sort before words, so the last amount tells whether all are numbers.
    if (value.empty() || !std::holds_alternative<long>(value.rbegin()->first)) {
        return std::nullopt;
    }
    Spread spread{0, std::get<long>(value.begin()->first), std::get<long>(value.rbegin()->first)};
    for (const auto& [amount, chance] : value) {
        spread.mean += chance * std::get<long>(amount);
        spread.chance_of_existing += chance;
    }
    spread.mean /= spread.chance_of_existing;
    return spread;
}

std::optional<Phrase> value_summary(const Quantity& quantity, const Distribution<Amount>& value) {
    const std::optional<Spread> spread = spread_of(value);
    if (!spread || spread->lowest == spread->highest) {
        return std::nullopt;
    }
    const Phrase line = spread->chance_of_existing == 1 ? tr("%1: mean %2, from %3 to %4")
                                                        : tr("%1, where it applies: mean %2, from %3 to %4");
    return line.arg(quantity.title).arg(Phrase::decimal(spread->mean)).arg(spread->lowest).arg(spread->highest);
}

} // namespace farlook
