#include "model/prices/quote.h"

#include "model/question/given.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::prices {
namespace {

long number_in_quote(const Phrase& what, std::string_view text, long low, long high) {
    const auto number = parse_integer(text);
    if (!number || *number < low || *number > high) {
        throw BadInput(tr("%1 %2 is not a whole number in %3..%4%5")
                           .arg(what)
                           .arg(in_quotes(text))
                           .arg(std::to_string(low))
                           .arg(std::to_string(high))
                           .arg(number ? tr("; the nearest is %1").arg(std::to_string(std::clamp(*number, low, high)))
                                       : Phrase()));
    }
    return *number;
}

bool flag_in_quote(const std::string& key, const std::string& value) {
    if (value != "yes" && value != "no") {
        throw BadInput(tr("%1 takes yes or no, not %2").arg(key).arg(in_quotes(value)));
    }
    return value == "yes";
}

void apply_to_quote(const std::string& key, const std::string& value, Quote& quote) {
    if (key == "shop") {
        quote.shop = value;
    } else if (key == "count") {
        quote.count = static_cast<int>(number_in_quote(tr("the count"), value, 1, largest_stack));
    } else if (key == "charisma") {
        quote.customer.charisma = static_cast<int>(number_in_quote(tr("Charisma"), value, 3, 25));
    } else if (key == "tourist") {
        quote.customer.easy_mark = flag_in_quote(key, value);
    } else if (key == "angry") {
        quote.customer.shopkeeper_angry = flag_in_quote(key, value);
    } else {
        throw BadInput(unknown_name(tr("part of a quote"), key, {"shop", "count", "charisma", "tourist", "angry"}));
    }
}

} // namespace

long parse_amount(std::string_view text) {
    std::string_view digits = trimmed(text);
    digits.remove_prefix(digits.starts_with('$') ? 1 : 0);
    for (const std::string_view unit : {"zorkmids", "zorkmid", "zm", "gold", "gp", "$"}) {
        if (lower_case(digits).ends_with(unit)) {
            digits = trimmed(digits.substr(0, digits.size() - unit.size()));
        }
    }
    const bool grouped = digits.size() > 4 && digits[digits.size() - 4] == ',';
    return number_in_quote(tr("the price"), grouped ? replaced(digits, ",", "") : std::string(digits), 0,
                           highest_amount);
}

Trade parse_trade(std::string_view text) {
    if (!same_ignoring_case(text, "buy") && !same_ignoring_case(text, "sell")) {
        throw BadInput(unknown_name(tr("trade"), text, {"buy", "sell"}));
    }
    return same_ignoring_case(text, "buy") ? Trade::Buy : Trade::Sell;
}

Quote parse_quote(std::string_view text, const Quote& usual) {
    constexpr std::size_t longest_quote = 200;
    const std::vector<std::string> words = split(lower_case(simplified(text.substr(0, longest_quote))), ' ');
    if (words.size() < 2 || text.size() > longest_quote) {
        throw BadInput(tr("%1 is not a quote; write one as 'sell 50' or 'buy 133 charisma=9'").arg(in_quotes(text)));
    }
    Quote quote = usual;
    quote.trade = parse_trade(words[0]);
    quote.amount = parse_amount(words[1]);
    for (auto word = words.begin() + 2; word != words.end(); ++word) {
        const auto [key, value] = parse_setting(*word);
        apply_to_quote(key, value, quote);
    }
    return quote;
}

} // namespace farlook::prices
