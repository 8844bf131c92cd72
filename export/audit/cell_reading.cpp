#include "export/audit/cell_reading.h"

#include "export/wiki/escape.h"
#include "export/wiki/inline_markup.h"
#include "model/document/cells.h"
#include "model/text/strings.h"

#include <algorithm>
#include <map>

namespace farlook {
namespace {

constexpr std::size_t digits_in_group = 3;

bool is_any_of(std::string_view word, std::initializer_list<std::string_view> choices) {
    return std::find(choices.begin(), choices.end(), word) != choices.end();
}

std::size_t digits_at(std::string_view text, std::size_t position) {
    return std::min(text.find_first_not_of("0123456789", position), text.size()) - position;
}

/// "$1,200", "50 zm", "-3". "1.200" and "1,20" could each mean two things.
std::optional<CellReading> read_number(std::string_view text) {
    const std::size_t begin = text.starts_with("$ ") ? 2 : (text.starts_with('$') ? 1 : 0);
    std::size_t end = begin + (text.find_first_of("+-", begin) == begin ? 1 : 0);
    const std::size_t leading = digits_at(text, end);
    end += leading;
    std::string digits(text.substr(begin, end - begin));
    while (leading > 0 && leading <= digits_in_group && text.find_first_of(", '", end) == end &&
           digits_at(text, end + 1) == digits_in_group) {
        digits += text.substr(end + 1, digits_in_group);
        end += 1 + digits_in_group;
    }
    if (text.substr(end).starts_with('.') && is_any_of(text.substr(end + 1, digits_at(text, end + 1)), {"0", "00"})) {
        end += 1 + digits_at(text, end + 1);
    }
    const auto number = parse_integer(digits);
    if (!number ||
        !is_any_of(trimmed(text.substr(end)), {"", "zm", "zorkmid", "zorkmids", "$", "gold", "gp", "aum", "au", "units",
                                               "%", "turn", "turns", "points", "nutrition"})) {
        return std::nullopt;
    }
    return CellReading{*number, {begin, end}};
}

/// Equal sums give equal text: "1 + 1d4 + d4" gives "2d4+1". Nothing for text that is no sum of dice.
std::optional<std::string> plain_dice(std::string_view text) {
    constexpr long largest_term = 10'000;
    std::map<long, long, std::greater<>> counts;
    long bonus = 0;
    for (const std::string& term : split(replaced(replaced(text, " ", ""), "-", "+-"), '+')) {
        const std::size_t die = term.find('d');
        const auto count = die == 0 ? std::optional(1L) : parse_integer(term.substr(0, die));
        const auto sides = die == std::string::npos ? std::optional(0L) : parse_integer(term.substr(die + 1));
        if (!count || !sides || *count < -largest_term || *count > largest_term) {
            return std::nullopt;
        }
        (die == std::string::npos ? bonus : counts[*sides]) += *count;
    }
    std::vector<std::string> terms;
    terms.reserve(counts.size() + 1);
    for (const auto& [sides, count] : counts) {
        terms.push_back((count == 1 ? "" : std::to_string(count)) + 'd' + std::to_string(sides));
    }
    if (bonus != 0) {
        terms.push_back(std::to_string(bonus));
    }
    return counts.empty() ? std::nullopt : std::optional(replaced(joined(terms, "+"), "+-", "-"));
}

std::vector<std::string> comparable_words(const doc::Value& value) {
    const auto* list = std::get_if<std::vector<std::string>>(&value);
    std::vector<std::string> words = list == nullptr ? std::vector{doc::plain_text(value)} : *list;
    for (std::string& word : words) {
        word = plain_dice(word).value_or(lower_case(word));
    }
    std::sort(words.begin(), words.end());
    return words;
}

} // namespace

std::optional<CellReading> read_cell(std::string_view text, const doc::Value& like) {
    std::string words = lower_case(text);
    for (const std::string_view mark : {"**", "*", "†", " "}) {
        words.erase(words.size() - (words.size() > mark.size() && words.ends_with(mark) ? mark.size() : 0));
    }
    const TextRange whole{0, words.size()};
    if (std::holds_alternative<long>(like)) {
        return read_number(words);
    }
    if (std::holds_alternative<bool>(like)) {
        const bool is_yes = is_any_of(words, {"yes", "y", "true", "✓", "✔"});
        return is_yes || is_any_of(words, {"no", "n", "false", "✗", "✘"}) ? std::optional(CellReading{is_yes, whole})
                                                                          : std::nullopt;
    }
    if (is_dice(like)) {
        return plain_dice(words) ? std::optional(CellReading{replaced(words, " ", ""), whole}) : std::nullopt;
    }
    if (std::holds_alternative<std::vector<std::string>>(like)) {
        return CellReading{split(replaced(replaced(words, " and ", ","), ";", ","), ','), whole};
    }
    return std::holds_alternative<std::string>(like) ? std::optional(CellReading{words, whole}) : std::nullopt;
}

bool says_nothing(std::string_view text) {
    return is_any_of(lower_case(text), {"", "-", "--", "---", "none", "n/a"});
}

bool is_nothing(const doc::Value& value) {
    const auto number = doc::numeric_value(value);
    return number ? *number == 0 : doc::plain_text(value).empty();
}

bool same_value(const doc::Value& left, const doc::Value& right) {
    if (std::holds_alternative<long>(left) && std::holds_alternative<long>(right)) {
        return std::get<long>(left) == std::get<long>(right);
    }
    return comparable_words(left) == comparable_words(right);
}

bool is_dice(const doc::Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    return std::holds_alternative<doc::DiceRoll>(value) || (text != nullptr && plain_dice(*text));
}

std::string corrected_markup(const doc::Value& value, std::string_view old_text) {
    std::string text = doc::plain_text(value);
    if (const auto* number = std::get_if<long>(&value)) {
        const std::size_t sign = *number < 0 ? 1 : 0;
        if (old_text.find(',') != std::string_view::npos) {
            for (std::size_t end = text.size(); end > sign + digits_in_group; end -= digits_in_group) {
                text.insert(end - digits_in_group, ",");
            }
        }
        return old_text.starts_with('+') && sign == 0 ? '+' + text : wiki_number(text);
    }
    if (is_dice(value)) {
        const std::string dice = plain_dice(text).value_or(text);
        return dice.starts_with('d') && old_text.find_first_of("0123456789") == 0 ? '1' + dice : dice;
    }
    if (text.empty()) {
        return "none";
    }
    return wiki_text(capitalized(old_text) == old_text ? capitalized(text) : text);
}

} // namespace farlook
