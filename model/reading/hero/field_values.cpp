#include "model/reading/hero/field_values.h"

#include "model/reading/hero/hero_fields.h"
#include "model/text/errors.h"
#include "model/text/lists.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

constexpr int exceptional_strength = 18;
constexpr int strength_offset = 100; ///< Strengths above 18/** are stored with this added.

} // namespace

std::string strength_text(int stored) {
    if (stored <= exceptional_strength || stored > exceptional_strength + strength_offset) {
        return std::to_string(stored > exceptional_strength ? stored - strength_offset : stored);
    }
    const int percentile = stored - exceptional_strength;
    return percentile == 100 ? "18/**" : (percentile < 10 ? "18/0" : "18/") + std::to_string(percentile);
}

int checked_hero_number(std::string_view value, int low, int high) {
    const bool grouped = value.size() > 4 && value[value.size() - 4] == ',';
    const auto number = parse_integer(replaced(grouped ? replaced(value, ",", "") : value, "\u2212", "-"));
    if (!number || *number < low || *number > high) {
        throw BadInput(tr("%1 is not a whole number in %2..%3")
                           .arg(in_quotes(value))
                           .arg(std::to_string(low))
                           .arg(std::to_string(high)));
    }
    return static_cast<int>(*number);
}

int stored_strength(std::string_view value, int low, int high) {
    if (value.starts_with("18/")) {
        return exceptional_strength + (value == "18/**" ? 100 : checked_hero_number(value.substr(3), 0, 100));
    }
    const int shown = checked_hero_number(value, low, high);
    return shown > exceptional_strength ? shown + strength_offset : shown;
}

std::string checked_hero_word(std::string_view value, const std::vector<std::string>& choices) {
    for (const std::string& choice : choices) {
        if (same_ignoring_case(choice, value)) {
            return choice;
        }
    }
    const auto starts_so = [&](const std::string& choice) { return choice.starts_with(lower_case(value)); };
    if (std::count_if(choices.begin(), choices.end(), starts_so) == 1) {
        return *std::find_if(choices.begin(), choices.end(), starts_so);
    }
    throw BadInput(unknown_name(tr("value"), value, choices));
}

std::string bounds_text(Bounds bounds) {
    const std::string low = std::to_string(bounds.low);
    if (bounds.high == unbounded || bounds.low == bounds.high) {
        return low + (bounds.high == unbounded ? " or more" : "");
    }
    const std::string high = std::to_string(bounds.high);
    return bounds.low == -unbounded ? high + " or less" : low + ".." + high;
}

Bounds checked_bounds(std::string_view value, int low, int high) {
    const int first = checked_hero_number(value.substr(0, value.find_first_of(" .")), low, high);
    if (const std::size_t dots = value.find(".."); dots != std::string_view::npos) {
        return {first, checked_hero_number(trimmed(value.substr(dots + 2)), first, high)};
    }
    if (value.ends_with(" or more") || value.ends_with(" or less")) {
        return value.ends_with("more") ? Bounds{first, high} : Bounds{low, first};
    }
    return {checked_hero_number(value, low, high), first};
}

std::string own_attributes_text(const Hero& hero) {
    std::vector<std::string> entries;
    for (const auto& [name, own] : hero.own_attributes) {
        const auto text = [&](int figure) {
            return name == "strength" ? strength_text(figure) : std::to_string(figure);
        };
        entries.push_back(name + ' ' + text(own.low) + (own.high > own.low ? ".." + text(own.high) : ""));
    }
    return joined(entries, ", ");
}

void set_own_attributes(Hero& hero, const Game& /*game*/, const std::string& value) {
    decltype(hero.own_attributes) all;
    for (const std::string& entry : split(value, ',')) {
        const std::vector<std::string> words = split(replaced(entry, "..", " "), ' ');
        if (words.size() < 2 || words.size() > 3) {
            throw BadInput(
                tr("%1 is not an attribute with its figure and peak, as 'dexterity 12..14' is").arg(in_quotes(entry)));
        }
        const std::string name = checked_hero_word(
            words[0], {"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"});
        const auto figure = name == "strength" ? stored_strength : checked_hero_number;
        const int own = figure(words[1], 3, 25);
        all[name] = {own, std::max(own, figure(words.back(), 3, 25))};
    }
    hero.own_attributes = std::move(all);
}

} // namespace farlook
