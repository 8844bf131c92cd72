#include "data/facts/fields.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <charconv>
#include <memory>

namespace farlook::fields {

namespace {

/// Small enough that rules can multiply a figure by a few hundred without overflow.
constexpr int largest_figure = 2'000'000;

} // namespace

std::string_view take_part(std::string_view& list, char separator) {
    const std::size_t end = list.find(separator);
    const std::string_view part = list.substr(0, end);
    list.remove_prefix(end == std::string_view::npos ? list.size() : end + 1);
    return part;
}

std::string written(const std::string& value) {
    return value;
}

std::string written(char value) {
    return {value};
}

std::string written(int value) {
    return std::to_string(value);
}

std::string written(bool value) {
    return value ? "yes" : "no";
}

std::string written(const std::optional<int>& value) {
    return value ? written(*value) : "";
}

std::string written(const std::vector<std::string>& values) {
    return joined(values, ";");
}

std::string written(const std::vector<int>& values) {
    std::vector<std::string> parts;
    parts.reserve(values.size());
    for (const int value : values) {
        parts.push_back(written(value));
    }
    return written(parts);
}

std::string written(const std::vector<Attack>& values) {
    std::vector<std::string> parts;
    parts.reserve(values.size());
    for (const Attack& attack : values) {
        parts.push_back(attack.text());
    }
    return written(parts);
}

void read(std::string_view field, std::string& value) {
    value = field;
}

void read(std::string_view field, char& value) {
    if (field.size() > 1) {
        throw BadInput(tr("%1 is not one character").arg(in_quotes(field)));
    }
    value = field.empty() ? ' ' : field.front();
}

void read(std::string_view field, int& value) {
    const char* const end = std::to_address(field.end());
    const auto [stop, error] = std::from_chars(std::to_address(field.begin()), end, value);
    if (error != std::errc() || stop != end || value > largest_figure || value < -largest_figure) {
        throw BadInput(tr("%1 is not a whole number between -%2 and %3")
                           .arg(in_quotes(field))
                           .arg(written(largest_figure))
                           .arg(written(largest_figure)));
    }
}

void read(std::string_view field, bool& value) {
    if (field != "yes" && field != "no") {
        throw BadInput(tr("%1 is neither 'yes' nor 'no'").arg(in_quotes(field)));
    }
    value = field == "yes";
}

void read(std::string_view field, std::optional<int>& value) {
    if (!field.empty()) {
        read(field, value.emplace());
    }
}

void read(std::string_view field, std::vector<std::string>& values) {
    while (!field.empty()) {
        values.emplace_back(take_part(field));
    }
}

void read(std::string_view field, std::vector<int>& values) {
    while (!field.empty()) {
        read(take_part(field), values.emplace_back());
    }
}

void read(std::string_view field, std::vector<Attack>& values) {
    while (!field.empty()) {
        const std::string_view whole = take_part(field);
        std::string_view rest = whole;
        Attack& attack = values.emplace_back();
        read(take_part(rest, ' '), attack.kind);
        const std::string_view dice = take_part(rest, 'd');
        const std::string_view sides = take_part(rest, ' ');
        if (rest.empty() || dice.starts_with('-') || sides.starts_with('-')) {
            throw BadInput(tr("%1 is not an attack such as 'bite 2d6 poison'").arg(in_quotes(whole)));
        }
        read(dice, attack.dice);
        read(sides, attack.sides);
        read(rest, attack.damage);
    }
}

} // namespace farlook::fields
