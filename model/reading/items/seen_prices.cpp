#include "model/reading/items/seen_prices.h"

#include "model/reading/items/item_line_parts.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

using PriceKind = SeenPrice::Kind;

/// Cuts the text after the marker, and gives what stood before it.
std::optional<std::string_view> take_through(std::string_view& text, std::string_view marker) {
    const std::size_t at = text.find(marker);
    if (at == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view before = text.substr(0, at);
    text.remove_prefix(at + marker.size());
    return before;
}

std::optional<long> amount_in(std::string_view text) {
    const auto amount = parse_integer(text.substr(0, text.find(' ')));
    return amount >= 0 && amount <= item_line_parts::highest_price ? amount : std::nullopt;
}

/// A stack's amount is for all of it, unless it is for `each`.
std::optional<SeenPrice> priced(const Game& game, std::string_view name, std::optional<long> amount, PriceKind kind,
                                bool each) {
    for (const std::string_view start : {"the contents of this ", "the contents of ", "items in ", "item in "}) {
        kind = take_through(name, start) ? PriceKind::WithContents : kind;
    }
    for (const std::string_view end : {" and its contents", " and items inside", " and item inside"}) {
        kind = item_line_parts::take_suffix(name, end) ? PriceKind::WithContents : kind;
    }
    item_line_parts::take_prefix(name, "this ");
    item_line_parts::take_prefix(name, "your ");
    auto item = amount ? try_item_line(game, name) : std::nullopt;
    if (!item || !amount) {
        return std::nullopt;
    }
    const bool uncounted = item->plural && item->quantity == 1;
    const auto count = each ? 1 : uncounted ? std::nullopt : std::optional(item->quantity);
    kind = item->contained > 0 ? PriceKind::WithContents : kind;
    return SeenPrice{std::move(*item), kind, *amount, count};
}

/// "For you, esteemed sir; only 107 zorkmids for this scroll labeled KIRJE." He omits the title or calls her scum if
/// he adds the surcharge of an angry shopkeeper.
std::optional<SeenPrice> quote_in(const Game& game, std::string_view text) {
    if (!take_through(text, "For you,")) {
        return std::nullopt;
    }
    const std::size_t figure = std::min(text.find_first_of("0123456789"), text.size());
    const std::string_view address = text.substr(0, figure);
    const bool angry = address.find("scum") != std::string_view::npos || address.find("only") == std::string_view::npos;
    text.remove_prefix(figure);
    const auto amount = amount_in(text);
    text.remove_prefix(std::min({text.find(" per "), text.find(" for "), text.size()}));
    text.remove_prefix(std::min(text.size(), std::string_view(" for ").size()));
    return priced(game, text, amount, angry ? PriceKind::AskedInAnger : PriceKind::Asked, true);
}

/// "Upernavik offers 50 gold pieces for your dark green potion."
std::optional<SeenPrice> offer_in(const Game& game, std::string_view text) {
    if (!take_through(text, " offers ")) {
        return std::nullopt;
    }
    const PriceKind kind = item_line_parts::take_prefix(text, "only ") ? PriceKind::AllHeHas : PriceKind::Offered;
    const auto amount = amount_in(text);
    return take_through(text, " for ") ? priced(game, text, amount, kind, false) : std::nullopt;
}

/// "The lamp will cost you 13 zorkmids.", "The list price of the lamp is 13 zorkmids.", "A lamp for 13 zorkmids."
std::optional<SeenPrice> statement_in(const Game& game, std::string_view text) {
    if (text.find(" zorkmid") == std::string_view::npos && text.find(" gold piece") == std::string_view::npos) {
        return std::nullopt;
    }
    const bool each = item_line_parts::take_suffix(text, " each");
    const bool listed = item_line_parts::take_prefix(text, "The list price of ");
    item_line_parts::take_prefix(text, "You bought ");
    for (const std::string_view link : {" will cost you ", listed ? " is " : " for "}) {
        if (const std::size_t at = text.rfind(link); at != std::string_view::npos) {
            return priced(game, text.substr(0, at), amount_in(text.substr(at + link.size())), PriceKind::Asked, each);
        }
    }
    return std::nullopt;
}

/// A line with its price in brackets, or a row of a bill: "m - a lamp 13 zorkmids", "a - 13 Zm, a lamp".
std::optional<SeenPrice> row_in(const Game& game, std::string_view text) {
    if (auto item = try_item_line(game, text)) {
        if (item->price) {
            return SeenPrice{*item, PriceKind::Asked, item->price.value_or(0)};
        }
        return item->buy_quote || item->sell_quote ? std::optional(SeenPrice{*item, PriceKind::Remembered})
                                                   : std::nullopt;
    }
    if (const auto before = take_through(text, " Zm, ")) {
        return priced(game, text, amount_in(before->substr(before->rfind(' ') + 1)), PriceKind::Asked, false);
    }
    if (!item_line_parts::take_suffix(text, " zorkmids") && !item_line_parts::take_suffix(text, " zorkmid")) {
        return std::nullopt;
    }
    const std::size_t space = text.rfind(' ');
    return priced(game, text.substr(0, space), amount_in(text.substr(space + 1)), PriceKind::Asked, false);
}

/// Without their stops and closing quotes. A message may run over the end of a line.
std::vector<std::string> sentences_in(const std::vector<std::string>& lines) {
    std::vector<std::string> sentences(1);
    for (const std::string& word : split(joined(lines, " "), ' ')) {
        const std::string_view bare = std::string_view(word).substr(0, word.find_last_not_of(".!?\"") + 1);
        const bool ends = word.find_first_of(".!?", bare.size()) != std::string::npos;
        sentences.back() += (sentences.back().empty() ? "" : " ") + (ends ? std::string(bare) : word);
        if (ends) {
            sentences.emplace_back();
        }
    }
    return sentences;
}

} // namespace

std::vector<SeenPrice> seen_prices(const Game& game, const std::vector<std::string>& lines) {
    std::vector<SeenPrice> prices;
    std::vector<std::string> others;
    for (const std::string& line : lines) {
        if (auto price = row_in(game, line)) {
            prices.push_back(std::move(*price));
        } else {
            others.push_back(line);
        }
    }
    for (const std::string& sentence : sentences_in(others)) {
        for (const auto read : {quote_in, offer_in, statement_in, row_in}) {
            if (auto price = read(game, sentence)) {
                prices.push_back(std::move(*price));
                break;
            }
        }
    }
    return prices;
}

} // namespace farlook
