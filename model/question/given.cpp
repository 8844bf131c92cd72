#include "model/question/given.h"

#include "model/question/scenario.h"
#include "model/reading/items/item_line.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <stdexcept>

namespace farlook {
namespace {

constexpr std::size_t longest_value = 20'000;

/// Blames the field for any BadInput from the look-up.
template <class Lookup>
decltype(auto) for_field(std::string_view key, const Lookup& lookup) {
    try {
        return lookup();
    } catch (const BadInput& error) {
        if (!error.field().empty()) {
            throw;
        }
        Given::refuse(key, error.what());
    }
}

std::string checked_integer(const Parameter& parameter, const std::string& value) {
    const bool takes_until = parameter.type == Parameter::Type::Tries;
    if (takes_until && same_ignoring_case(value, "until")) {
        return "until";
    }
    const std::string range = std::to_string(parameter.low) + ".." + std::to_string(parameter.high);
    const auto number = parse_integer(value);
    if (!number) {
        throw BadInput(in_quotes(value) + " is not a whole number in " + range + (takes_until ? ", or 'until'" : ""));
    }
    if (const long allowed = std::clamp(*number, parameter.low, parameter.high); allowed != *number) {
        throw BadInput(value + " is outside " + range + "; the nearest is " + std::to_string(allowed));
    }
    return std::to_string(*number);
}

std::string checked_choice(const std::vector<std::string>& choices, const std::string& value) {
    for (const std::string& choice : choices) {
        if (same_ignoring_case(replaced(choice, "-", " "), replaced(value, "-", " "))) {
            return choice;
        }
    }
    constexpr std::size_t most_listed = 8;
    const std::string all = choices.size() <= most_listed ? " (choices: " + joined(choices, ", ") + ")" : "";
    throw BadInput(unknown_name_message("value", value, choices) + all);
}

std::string checked_monster(const Parameter& parameter, const Game& game, const std::string& value) {
    const std::string& name = game.monster(value).name;
    const std::vector<std::string> allowed = parameter.names(game);
    if (std::find(allowed.begin(), allowed.end(), name) == allowed.end()) {
        throw BadInput("this question does not apply to " + in_quotes(name) + "; the nearest that it takes is " +
                       in_quotes(nearest(name, allowed)));
    }
    return name;
}

std::string checked_value(const Parameter& parameter, const Game& game, const std::string& value) {
    using Type = Parameter::Type;
    switch (parameter.type) {
    case Type::Integer:
    case Type::Tries:
        return checked_integer(parameter, value);
    case Type::Flag:
        if (same_ignoring_case(value, "true") || same_ignoring_case(value, "false")) {
            return same_ignoring_case(value, "true") ? "yes" : "no";
        }
        return checked_choice(parameter.choices, value);
    case Type::Choice:
    case Type::Name:
        if (parameter.key == "role") {
            return lower_case(game.role(value).name);
        }
        return checked_choice(parameter.suggestions(game), value);
    case Type::Choices: {
        std::vector<std::string> entries = split(value, ',');
        for (std::string& entry : entries) {
            entry = checked_choice(parameter.choices, entry);
        }
        return joined(entries, ",");
    }
    case Type::Monster:
        return checked_monster(parameter, game, value);
    default:
        return value;
    }
}

bool means_no_value(const Parameter& parameter, const std::string& value) {
    return value.empty() ||
           (parameter.fallback.empty() && (same_ignoring_case(value, "none") || same_ignoring_case(value, "nothing")));
}

} // namespace

std::pair<std::string, std::string> parse_setting(std::string_view text) {
    const auto equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw BadInput(in_quotes(text) + " is not KEY=VALUE; quote a value that has spaces, as in 'item=long sword'");
    }
    return {lower_case(trimmed(text.substr(0, equals))), std::string(trimmed(text.substr(equals + 1)))};
}

void set_setting(Settings& settings, const std::string& key, std::string value) {
    const auto found =
        std::find_if(settings.begin(), settings.end(), [&](const auto& entry) { return entry.first == key; });
    if (found == settings.end()) {
        settings.emplace_back(key, std::move(value));
    } else {
        found->second = std::move(value);
    }
}

Given::Given(const Scenario& scenario, const Game& game, const Settings& settings)
    : scenario_(&scenario), game_(&game) {
    for (const auto& [key, typed] : settings) {
        const Parameter& parameter = scenario.parameter(key);
        if (typed.size() > longest_value) {
            refuse(key, "the value is longer than " + std::to_string(longest_value) + " bytes");
        }
        const std::string value = simplified(typed);
        const auto check = [&] { return checked_value(parameter, game, value); };
        if (!values_
                 .emplace(key, means_no_value(parameter, value) ? parameter.fallback_in(game) : for_field(key, check))
                 .second) {
            refuse(key, "it is given twice; keep one");
        }
    }
    for (const Parameter& parameter : scenario.parameters) {
        if (values_.emplace(parameter.key, parameter.fallback_in(game)).first->second.empty() &&
            parameter.is_required()) {
            refuse(parameter.key, "it is required, as in '" + parameter.key + '=' + parameter.example + "'");
        }
    }
}

bool Given::changed(std::string_view key) const {
    return text(key) != scenario_->parameter(key).fallback_in(*game_);
}

const std::string& Given::text(std::string_view key) const {
    const auto found = values_.find(key);
    if (found == values_.end()) {
        throw std::logic_error(scenario_->name + " has no parameter " + std::string(key));
    }
    return found->second;
}

int Given::integer(std::string_view key) const {
    return static_cast<int>(parse_integer(text(key)).value());
}

Tries Given::tries(std::string_view key) const {
    return is(key, "until") ? Tries() : Tries(integer(key));
}

std::vector<std::string> Given::list(std::string_view key) const {
    return split(text(key), ',');
}

bool Given::lists(std::string_view key, std::string_view entry) const {
    const std::vector<std::string> entries = list(key);
    return std::find(entries.begin(), entries.end(), entry) != entries.end();
}

CurseStatus Given::curse_status(std::string_view key) const {
    return parse_curse_status(text(key));
}

Item Given::item(std::string_view key) const {
    return for_field(key, [&] { return parse_item(*game_, text(key)); });
}

std::vector<Item> Given::items(std::string_view key) const {
    return has(key) ? for_field(key, [&] { return parse_items(*game_, text(key)); }) : std::vector<Item>();
}

const Species& Given::monster(std::string_view key) const {
    return *for_field(key, [&] { return &game_->monster(text(key)); });
}

const Species* Given::optional_monster(std::string_view key) const {
    return has(key) ? &monster(key) : nullptr;
}

void Given::refuse(std::string_view key, const std::string& reason) {
    throw BadInput(std::string(key) + ": " + reason, std::string(key));
}

} // namespace farlook
