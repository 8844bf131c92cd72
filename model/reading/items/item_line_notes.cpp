#include "model/reading/items/item_line_parts.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::item_line_parts {
namespace {

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
    return std::any_of(starts.begin(), starts.end(), [&](std::string_view start) { return text.starts_with(start); });
}

/// "133 zorkmids". A hallucinating hero sees other currencies.
std::optional<long> leading_price(std::string_view text) {
    return bounded_number(text.substr(0, text.find(' ')), tr("price"), 0, highest_price);
}

bool read_charges(std::string_view note, ItemLine& line) {
    const auto colon = note.find(':');
    if (colon == std::string_view::npos) {
        return false;
    }
    const auto recharges = bounded_number(trimmed(note.substr(0, colon)), tr("recharge count"), 0, 7);
    const auto charges = bounded_number(trimmed(note.substr(colon + 1)), tr("charge count"), -1, 127);
    if (!recharges || !charges) {
        return false;
    }
    line.recharges = static_cast<int>(*recharges);
    line.charges = static_cast<int>(*charges);
    return true;
}

/// Body parts vary with the hero's form, and a glow or a weight may follow, so only a note's start is matched.
bool read_round_note(std::string_view note, ItemLine& line, std::optional<long>& stack_price) {
    const bool unpaid = take_prefix(note, "unpaid, ");
    if (unpaid || take_prefix(note, "for sale, ")) {
        line.unpaid = unpaid;
        stack_price = leading_price(note);
        return stack_price.has_value();
    }
    if (starts_with_any(note, {"being worn", "being donned", "being doffed", "on left ", "on right ", "embedded in"}) ||
        note == "worn") {
        line.worn = true;
        line.embedded = note.starts_with("embedded");
        line.hand = note.starts_with("on left ") ? Hand::Left : note.starts_with("on right ") ? Hand::Right : line.hand;
    } else if (starts_with_any(note, {"wielded in other ", "wielded in left "})) {
        line.offhand = true;
    } else if (note.starts_with("alternate weapon")) {
        line.alternate = true;
    } else if (starts_with_any(note, {"in quiver", "at the ready"})) {
        line.quivered = true;
    } else if (note.find(" zorkmid") != std::string_view::npos && leading_price(note)) {
        // The public servers and most variants price a shop's goods so.
        (note.ends_with(" each") ? line.price : stack_price) = leading_price(note);
    } else if (starts_with_any(note, {"weapon in ", "wielded", "tethered "})) {
        line.wielded = true;
    } else if (note == "unpaid") {
        line.unpaid = true;
    } else if (note != "lit" && note.find(" candle") == std::string_view::npos && !note.ends_with(" aum") &&
               !note.ends_with(" in total") &&
               !starts_with_any(
                   note, {"attached to ", "in use", "chained to you", "laid by you", "no charge", "contents, "})) {
        return read_charges(note, line);
    }
    line.lit = line.lit || note == "lit" || note.ends_with(" lit");
    return true;
}

std::optional<PriceRange> read_price_range(std::string_view text) {
    const auto dash = text.find('-');
    const auto low = leading_price(text.substr(0, dash));
    const auto high = dash == std::string_view::npos ? low : leading_price(text.substr(dash + 1));
    return low && high && *low <= *high ? std::optional(PriceRange{*low, *high}) : std::nullopt;
}

/// "buy 100-133 sell 50"
bool read_quotes(std::string_view note, ItemLine& line) {
    const std::vector<std::string> words = split(note, ' ');
    std::optional<PriceRange> buy;
    std::optional<PriceRange> sell;
    for (std::size_t index = 0; index < words.size(); index += 2) {
        const auto range = index + 1 < words.size() ? read_price_range(words[index + 1]) : std::nullopt;
        if (!range || (words[index] != "buy" && words[index] != "sell")) {
            return false;
        }
        (words[index] == "buy" ? buy : sell) = range;
    }
    line.buy_quote = buy;
    line.sell_quote = sell;
    return !words.empty();
}

bool take_bracketed_note(const Game& game, std::string_view& text, ItemLine& line, std::optional<long>& stack_price) {
    const bool round = text.ends_with(')');
    const auto open = text.rfind(round ? '(' : '{');
    if ((!round && !text.ends_with('}')) || open == std::string_view::npos) {
        return false;
    }
    const std::string_view before = trimmed(text.substr(0, open));
    if (before.ends_with(" named") || before.ends_with(" called")) {
        return false;
    }
    const std::string note = lower_case(text.substr(open + 1, text.size() - open - 2));
    if (!(round ? read_round_note(note, line, stack_price) : read_quotes(note, line)) &&
        !read_variant_note(game, note, round, line)) {
        return false;
    }
    text = before;
    return true;
}

/// Cuts the text at `marker` and gives what followed it.
std::optional<std::string_view> take_tail(std::string_view& text, std::string_view marker) {
    const auto found = lower_case(text).find(marker);
    if (found == std::string::npos) {
        return std::nullopt;
    }
    const std::string_view tail = text.substr(found + marker.size());
    text = text.substr(0, found);
    return tail;
}

/// The older way to show a price on a shop's floor: "2 ruby potions, price 200 zorkmids each".
void take_floor_price(std::string_view& text, ItemLine& line) {
    std::string_view before = text;
    if (const auto tail = take_tail(before, ", price "); tail && leading_price(*tail)) {
        line.price = leading_price(*tail);
        text = before;
    }
    take_suffix(text, ", no charge");
}

/// As a shopkeeper's bill has it: "3 apples, 9 zorkmids each".
void take_trailing_price(std::string_view& text, ItemLine& line, std::optional<long>& stack_price) {
    std::string_view rest = text;
    const bool each = take_suffix(rest, " each");
    const std::size_t comma = rest.rfind(", ");
    if (comma == std::string_view::npos || (!take_suffix(rest, " zorkmids") && !take_suffix(rest, " zorkmid"))) {
        return;
    }
    if (const auto price = bounded_number(trimmed(rest.substr(comma + 1)), tr("price"), 0, highest_price)) {
        (each ? line.price : stack_price) = price;
        text = rest.substr(0, comma);
    }
}

void take_contents(std::string_view& text, ItemLine& line) {
    std::string_view rest = text;
    if (!take_suffix(rest, " items") && !take_suffix(rest, " item")) {
        return;
    }
    const std::string_view count = rest.substr(rest.rfind(' ') + 1);
    rest.remove_suffix(count.size());
    if (take_suffix(rest, " containing ")) {
        if (const auto stacks = bounded_number(count, tr("number of contents"), 0, 1'000'000)) {
            line.contained = static_cast<int>(*stacks);
            text = rest;
        }
    }
}

} // namespace

std::optional<long> take_notes(const Game& game, std::string_view& text, ItemLine& line) {
    std::optional<long> stack_price;
    take_suffix(text, ".");
    take_floor_price(text, line);
    take_trailing_price(text, line, stack_price);
    while (take_bracketed_note(game, text, line, stack_price)) {
    }
    take_contents(text, line);
    line.named = take_tail(text, " named ").value_or("");
    line.called = take_tail(text, " called ").value_or("");
    // At the game's end, shirts, aprons and candy bars show what is printed on them.
    take_tail(text, " with text \"");
    if (text.find("candy bar") != std::string_view::npos) {
        take_tail(text, " labeled ");
    }
    if (text.ends_with(" motif")) {
        take_tail(text, " with ");
    }
    return stack_price;
}

} // namespace farlook::item_line_parts
