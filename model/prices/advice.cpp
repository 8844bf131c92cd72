#include "model/prices/advice.h"

#include "model/text/strings.h"

#include <algorithm>

namespace farlook::prices {
namespace {

bool anything_fits(const PriceQuestion& question) {
    return !identify(question).candidates.empty();
}

template <class Change>
bool fits_with_quotes_changed(PriceQuestion question, const Change& change) {
    std::for_each(question.quotes.begin(), question.quotes.end(), change);
    return anything_fits(question);
}

/// "3-5, 18": the values for which something fits.
template <class Change>
std::string values_that_fit(const PriceQuestion& question, int low, int high, const Change& change) {
    std::vector<std::pair<int, int>> runs;
    for (int value = low; value <= high; ++value) {
        if (fits_with_quotes_changed(question, [&](Quote& quote) { change(quote, value); })) {
            (!runs.empty() && runs.back().second == value - 1 ? runs.back() : runs.emplace_back(value, value)).second =
                value;
        }
    }
    std::vector<std::string> parts;
    parts.reserve(runs.size());
    for (const auto& [first, last] : runs) {
        parts.push_back(std::to_string(first) + (last == first ? "" : '-' + std::to_string(last)));
    }
    return joined(parts, ", ");
}

void advise_on_circumstances(const PriceQuestion& question, std::vector<Phrase>& advice) {
    constexpr int largest_likely_stack = 20;
    const std::string counts =
        values_that_fit(question, 1, largest_likely_stack, [](Quote& quote, int count) { quote.count = count; });
    if (!counts.empty()) {
        advice.push_back(tr("Is the price for a stack? It fits a count of %1.").arg(counts));
    }
    const std::string charisma =
        values_that_fit(question, 3, 25, [](Quote& quote, int value) { quote.customer.charisma = value; });
    if (!charisma.empty()) {
        advice.push_back(tr("Is your Charisma right? It fits Charisma %1.").arg(charisma));
    }
    if (fits_with_quotes_changed(question,
                                 [](Quote& quote) { quote.customer.easy_mark = !quote.customer.easy_mark; })) {
        advice.push_back(tr("Are you a Tourist below level 15, or in a dunce cap or an uncovered shirt? It fits if "
                            "that answer changes."));
    }
    if (fits_with_quotes_changed(
            question, [](Quote& quote) { quote.customer.shopkeeper_angry = !quote.customer.shopkeeper_angry; })) {
        advice.push_back(tr("Is the shopkeeper angry? It fits if that answer changes."));
    }
    if (fits_with_quotes_changed(
            question, [](Quote& quote) { quote.trade = quote.trade == Trade::Buy ? Trade::Sell : Trade::Buy; })) {
        advice.push_back(tr("Are you buying or selling? It fits the other way round."));
    }
}

} // namespace

std::vector<Phrase> things_to_check(const PriceQuestion& question) {
    std::vector<Phrase> advice;
    PriceQuestion changed = question;
    changed.known.clear();
    if (!question.known.empty() && anything_fits(changed)) {
        advice.push_back(tr("Only kinds that you have ruled out fit."));
    }
    const auto fits_alone = [&](const Quote& quote) {
        changed = question;
        changed.quotes = {quote};
        return anything_fits(changed);
    };
    if (question.quotes.size() > 1 && std::all_of(question.quotes.begin(), question.quotes.end(), fits_alone)) {
        advice.push_back(tr("Each quote fits alone. Are they all for the very same object, and from the shops named?"));
    }
    advise_on_circumstances(question, advice);
    advice.push_back(tr("Check the count of a stack, your Charisma, the class and the game. A container's price "
                        "includes its contents, and artifacts and gems follow other rules."));
    return advice;
}

} // namespace farlook::prices
