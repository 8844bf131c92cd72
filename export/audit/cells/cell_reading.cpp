#include "export/audit/cells/cell_reading.h"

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

} // namespace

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

std::vector<TextRange> list_members(const VisibleText& seen) {
    const std::string_view text = seen.text;
    const auto is_in_link = [&](std::size_t at) {
        return std::any_of(seen.links.begin(), seen.links.end(),
                           [&](const VisibleLink& link) { return link.label.begin <= at && at < link.label.end; });
    };
    std::vector<TextRange> members;
    std::size_t begin = 0;
    long depth = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        depth += rest.starts_with('(') ? 1 : (rest.starts_with(')') ? -1 : 0);
        const bool is_comma = (rest.starts_with(',') && digits_at(rest, 1) == 0) || rest.starts_with(';');
        const std::size_t separator = is_comma ? 1 : (rest.starts_with(" and ") ? 4 : 0);
        if (rest.empty() || (separator > 0 && depth == 0 && !is_in_link(at))) {
            if (const std::string_view member = trimmed(text.substr(begin, at - begin)); !member.empty()) {
                const auto start = static_cast<std::size_t>(member.data() - text.data());
                members.push_back({start, start + member.size()});
            }
            begin = at + separator;
        }
    }
    return members;
}

std::optional<Fraction> read_decimal(std::string_view text) {
    const std::size_t point = std::min(text.find('.'), text.size());
    const std::size_t places = text.size() - std::min(point + 1, text.size());
    const auto digits = parse_integer(std::string(text).erase(point, 1));
    return digits ? std::optional<Fraction>(fraction(*digits, 1) * power(fraction(1, 10), places)) : std::nullopt;
}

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
    return std::holds_alternative<std::string>(like) ? std::optional(CellReading{words, whole}) : std::nullopt;
}

bool says_nothing(std::string_view text) {
    return is_any_of(lower_case(text), {"", "-", "--", "---", "none", "n/a"});
}

bool is_nothing(const doc::Value& value) {
    const auto number = doc::numeric_value(value);
    return number ? *number == 0 : doc::plain_text(value).empty();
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
    if (text.empty()) {
        return "none";
    }
    return wiki_text(capitalized(old_text) == old_text ? capitalized(text) : text);
}

} // namespace farlook
