#include "model/question/typed_value.h"

#include "model/character/attributes.h"
#include "model/reading/items/item_line.h"
#include "model/reading/items/item_line_parts.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

constexpr std::size_t longest_value = 20'000;

/// Undoes what word processors and phones do to typing, and drops quotes around the whole.
std::string plainly_typed(std::string_view typed) {
    std::string value(typed);
    if (std::any_of(value.begin(), value.end(), [](char byte) { return static_cast<unsigned char>(byte) > 127; })) {
        for (const auto& [fancy, plain] : {std::pair{"“", "\""},
                                           {"”", "\""},
                                           {"„", "\""},
                                           {"‘", "'"},
                                           {"’", "'"},
                                           {"−", "-"},
                                           {"–", "-"},
                                           {"\u00a0", " "}}) {
            value = replaced(value, fancy, plain);
        }
    }
    value = simplified(value);
    const bool quoted = value.size() > 1 && (value.front() == '"' || value.front() == '\'') &&
                        value.find(value.front(), 1) == value.size() - 1;
    return quoted ? simplified(value.substr(1, value.size() - 2)) : value;
}

/// Commas count only between groups of three digits, since "1,5" may be meant as a decimal.
std::optional<long> typed_integer(std::string digits) {
    constexpr std::size_t group = 4;
    for (std::size_t end = digits.size(); end > group && digits[end - group] == ','; end -= group) {
        digits.erase(end - group, 1);
    }
    return parse_integer(digits);
}

std::string checked_integer(const Parameter& parameter, const std::string& value) {
    const bool takes_until = parameter.type == Parameter::Type::Tries;
    if (takes_until && same_ignoring_case(value, "until")) {
        return "until";
    }
    const std::string range = std::to_string(parameter.low) + ".." + std::to_string(parameter.high);
    const auto number = typed_integer(value);
    if (!number) {
        throw BadInput(tr("%1 is not a whole number in %2%3")
                           .arg(in_quotes(value))
                           .arg(range)
                           .arg(takes_until ? tr(", or 'until'") : Phrase()));
    }
    if (const long allowed = std::clamp(*number, parameter.low, parameter.high); allowed != *number) {
        throw BadInput(tr("%1 is outside %2; the nearest is %3").arg(value).arg(range).arg(std::to_string(allowed)));
    }
    return std::to_string(*number);
}

std::string checked_strength(const std::string& value) {
    if (const auto strength = Strength::named(value)) {
        return strength->text();
    }
    throw BadInput(tr("%1 is no Strength; give 3 to 25, 18/01 to 18/99, or 18/**").arg(in_quotes(value)));
}

std::string checked_choice(const std::vector<std::string>& choices, const std::string& value) {
    const std::string spaced = replaced(value, "-", " ");
    for (const std::string& choice : choices) {
        if (same_ignoring_case(replaced(choice, "-", " "), spaced)) {
            return choice;
        }
    }
    // "scroll of genocide", where the choices are the names of scrolls.
    if (const auto of = value.find(" of "); of != std::string::npos) {
        const std::string name = lower_case(value.substr(of + 4));
        if (std::find(choices.begin(), choices.end(), name) != choices.end()) {
            return name;
        }
    }
    constexpr std::size_t most_listed = 8;
    const Phrase unknown = unknown_name(tr("value"), value, choices);
    throw BadInput(choices.size() <= most_listed ? tr("%1 (choices: %2)").arg(unknown).arg(joined(choices, ", "))
                                                 : unknown);
}

std::string checked_flag(const Parameter& parameter, const std::string& value) {
    const std::string word = lower_case(value);
    if (word == "true" || word == "1" || word == "y" || word == "on") {
        return "yes";
    }
    if (word == "false" || word == "0" || word == "n" || word == "off") {
        return "no";
    }
    return checked_choice(parameter.choices, value);
}

/// Who she is may be given by any of its names, or by the start of one: "Valk", "dwarven", "F".
std::string checked_identity(const Parameter& parameter, const Game& game, const std::string& value) {
    const std::vector<std::string> choices = parameter.suggestions(game);
    const std::string start = lower_case(value);
    std::vector<std::string> meant;
    for (const std::string& choice : choices) {
        std::string other_name;
        if (parameter.key == "role") {
            other_name = lower_case(game.role(choice).female_name);
        } else if (parameter.key == "race") {
            other_name = lower_case(game.race(choice).adjective);
        }
        if (choice == start || other_name == start) {
            return choice;
        }
        if (choice.starts_with(start) || other_name.starts_with(start)) {
            meant.push_back(choice);
        }
    }
    if (meant.size() == 1) {
        return meant.front();
    }
    return parameter.key == "role" ? lower_case(game.role(value).name) : checked_choice(choices, value);
}

/// Also by its plural, or by what it leaves: "gray dragons", "a kobold corpse", "glob of brown pudding".
const Species& species_named(const Game& game, const std::string& value) {
    if (const Species* species = game.find_monster(value)) {
        return *species;
    }
    std::string name = lower_case(value);
    for (const std::string_view article : {"a ", "an ", "the "}) {
        name.erase(0, name.starts_with(article) ? article.size() : 0);
    }
    if (const auto glob = name.find("glob of "); glob != std::string::npos) {
        name.erase(0, glob + std::string_view("glob of ").size());
    }
    for (const std::string& singular : item_line_parts::singular_forms(name)) {
        if (const Species* species = game.find_monster(singular)) {
            return *species;
        }
    }
    const std::optional<ItemLine> line = try_item_line(game, value);
    const bool is_corpse = line && line->species != nullptr && line->candidates.front()->name == "corpse";
    return is_corpse ? *line->species : game.monster(value);
}

std::string checked_monster(const Parameter& parameter, const Game& game, const std::string& value) {
    const Species& species = species_named(game, value);
    const auto admitted = [&](const Species& shape) { return shape.name == species.name && parameter.admits(shape); };
    if (parameter.admits && std::none_of(game.monsters().begin(), game.monsters().end(), admitted)) {
        throw BadInput(tr("this question does not apply to %1; the nearest that it takes is %2")
                           .arg(in_quotes(species.name))
                           .arg(in_quotes(nearest(species.name, parameter.names(game)))));
    }
    return species.name;
}

std::string checked_choices(const Parameter& parameter, const std::string& value) {
    std::vector<std::string> entries = split(value, ',');
    for (std::string& entry : entries) {
        entry = checked_choice(parameter.all_choices.empty() ? parameter.choices : parameter.all_choices, entry);
    }
    return joined(entries, ",");
}

} // namespace

std::string standard_value(const Parameter& parameter, const Game& game, std::string_view typed) {
    if (typed.size() > longest_value) {
        throw BadInput(tr("the value is longer than %1 bytes").arg(std::to_string(longest_value)));
    }
    std::string value = plainly_typed(typed);
    const bool says_none = same_ignoring_case(value, "none") || same_ignoring_case(value, "nothing");
    const bool offers_none =
        std::find(parameter.choices.begin(), parameter.choices.end(), "none") != parameter.choices.end();
    if (value.empty() || (says_none && parameter.fallback.empty() && !offers_none)) {
        return {};
    }
    using Type = Parameter::Type;
    const std::string& key = parameter.key;
    switch (parameter.type) {
    case Type::Integer:
    case Type::Tries:
        return checked_integer(parameter, value);
    case Type::Strength:
        return checked_strength(value);
    case Type::Flag:
        return checked_flag(parameter, value);
    case Type::Choice:
    case Type::Name:
        return key == "role" || key == "race" || key == "gender" || key == "alignment"
                   ? checked_identity(parameter, game, value)
                   : checked_choice(parameter.suggestions(game), value);
    case Type::Choices:
        return checked_choices(parameter, value);
    case Type::Monster:
        return checked_monster(parameter, game, value);
    default:
        return value;
    }
}

} // namespace farlook
