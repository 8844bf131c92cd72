#include "model/text/strings.h"

#include "model/text/encoding.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <numeric>

namespace farlook {
namespace {

constexpr std::string_view white_space = " \t\r\n\f\v";
constexpr std::size_t longest_quotation = 80;

char lower_letter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

} // namespace

std::string lower_case(std::string_view text) {
    std::string result(text);
    std::transform(result.begin(), result.end(), result.begin(), lower_letter);
    return result;
}

std::string capitalized(std::string_view text) {
    std::string result(text);
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') {
        result[0] = static_cast<char>(result[0] - 'a' + 'A');
    }
    return result;
}

bool same_ignoring_case(std::string_view left, std::string_view right) {
    return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                      [](char one, char other) { return lower_letter(one) == lower_letter(other); });
}

std::string_view trimmed(std::string_view text) {
    const auto first = text.find_first_not_of(white_space);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(white_space) - first + 1);
}

std::string simplified(std::string_view text) {
    std::string result;
    for (const char letter : trimmed(text)) {
        if (white_space.find(letter) == std::string_view::npos) {
            result += letter;
        } else if (result.back() != ' ') {
            result += ' ';
        }
    }
    return result;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (auto at = text.find(from); !from.empty() && at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    result.append(text);
    return result;
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    while (!text.empty()) {
        const auto end = std::min(text.find(separator), text.size());
        if (const auto part = trimmed(text.substr(0, end)); !part.empty()) {
            parts.emplace_back(part);
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string result;
    for (const auto& part : parts) {
        if (&part != parts.data()) {
            result += separator;
        }
        result += part;
    }
    return result;
}

std::optional<long> parse_integer(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    long value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return value;
}

std::string in_quotes(std::string_view text) {
    std::string result = "'";
    std::size_t position = 0;
    while (position < text.size() && result.size() <= longest_quotation) {
        const char32_t character = next_character(text, position).value_or(U'?');
        append_character(result, character < U' ' || character == U'\x7f' ? U'?' : character);
    }
    return result + (position == text.size() ? "'" : "...'");
}

std::size_t edit_distance(std::string_view left, std::string_view right) {
    std::vector<std::size_t> before_last(right.size() + 1);
    std::vector<std::size_t> last(right.size() + 1);
    std::vector<std::size_t> row(right.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= left.size(); ++i) {
        before_last.swap(last);
        last.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= right.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (left[i - 1] == right[j - 1] ? 0U : 1U)});
            if (i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1]) {
                row[j] = std::min(row[j], before_last[j - 2] + 1);
            }
        }
    }
    return row.back();
}

std::string nearest(std::string_view text, const std::vector<std::string>& choices) {
    const std::string wanted = lower_case(text.substr(0, longest_quotation));
    std::string best;
    auto best_score = std::numeric_limits<std::size_t>::max();
    for (const auto& choice : choices) {
        const std::string candidate = lower_case(choice);
        // A typed part of a name is a better clue than a few shared letters.
        const bool contains = wanted.size() > 2 && candidate.find(wanted) != std::string::npos;
        const std::size_t score = edit_distance(wanted, candidate) * (contains ? 1 : 8);
        if (score < best_score) {
            best_score = score;
            best = choice;
        }
    }
    return best;
}

std::string unknown_name_message(std::string_view what, std::string_view text,
                                 const std::vector<std::string>& choices) {
    const std::string message = "unknown " + std::string(what) + " " + in_quotes(text);
    return choices.empty() ? message : message + "; did you mean '" + nearest(text, choices) + "'?";
}

} // namespace farlook
