#include "model/reading/hero/status_reader.h"

#include "model/reading/hero/hero_fields.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

struct StatusLabel {
    std::string_view label;
    std::string_view key;         ///< Empty for a figure that is not kept.
    std::string_view maximum_key; ///< For the 20 of "HP:15(20)".
};

constexpr StatusLabel status_labels[] = {
    {"St", "strength"},
    {"Dx", "dexterity"},
    {"Co", "constitution"},
    {"In", "intelligence"},
    {"Wi", "wisdom"},
    {"Ch", "charisma"},
    {"Dlvl", "depth"},
    {"Dl", "depth"},
    {"$", "gold"},
    {"*", "gold"},
    {"Au", "gold"},
    {"HP", "hp", "max-hp"},
    {"Pw", "energy", "max-energy"},
    {"AC", "armor-class"},
    {"Xp", "xl"},
    {"Exp", "xl"},
    {"T", "turn"},
    {"S"},
    {"HD"},
    {"Tutorial"},
};

bool has_rank(const std::vector<std::string>& ranks, std::string_view title) {
    return std::any_of(ranks.begin(), ranks.end(),
                       [&](const std::string& rank) { return same_ignoring_case(rank, title); });
}

} // namespace

bool StatusReader::is_status_line(std::string_view line) {
    const auto shows = [&](std::string_view label) {
        const std::size_t at = line.find(label);
        return at != std::string_view::npos && (at == 0 || line[at - 1] == ' ' || line[at - 1] == ']');
    };
    return shows("St:") || shows("HP:") || shows("Dlvl:") || shows("Xp:");
}

std::string StatusReader::read(std::string_view line, bool overlaid) {
    const std::size_t strength = line.find("St:");
    if (strength != std::string_view::npos) {
        read_title(line.substr(0, strength));
        line.remove_prefix(strength);
    }
    std::vector<std::string> words = split(replaced(line, ": ", ":"), ' ');
    if (overlaid && !words.empty()) {
        words.pop_back();
    } else if (line.find("AC:") != std::string_view::npos) {
        hero_.conditions.emplace();
    }
    // Off the main dungeon the line starts with the place's name.
    const auto first = std::find_if(words.begin(), words.end(),
                                    [](const std::string& word) { return word.find(':') != std::string::npos; });
    std::vector<std::string> unread;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (!read_word(*word) && word >= first) {
            unread.push_back(*word);
        }
    }
    return joined(unread, " ");
}

void StatusReader::read_title(std::string_view text) {
    const std::string words = simplified(replaced(replaced(text, "[", " "), "]", " "));
    const std::size_t the = words.rfind(" the ");
    if (the != std::string::npos) {
        title_ = words.substr(the + 5);
        // The status line cuts a long name short.
        if (hero_.name.empty() && the <= 100) {
            hero_.name = words.substr(0, the);
        }
    }
}

bool StatusReader::read_word(const std::string& word) {
    if (word == "Lawful" || word == "Neutral" || word == "Chaotic") {
        hero_.alignment = lower_case(word);
        return true;
    }
    if (const std::string_view condition = condition_named(word); !condition.empty()) {
        auto& conditions = hero_.conditions ? *hero_.conditions : hero_.conditions.emplace();
        if (std::find(conditions.begin(), conditions.end(), condition) == conditions.end()) {
            conditions.emplace_back(condition);
        }
        return true;
    }
    const std::size_t colon = word.find(':');
    const auto* label = std::find_if(std::begin(status_labels), std::end(status_labels),
                                     [&](const StatusLabel& known) { return known.label == word.substr(0, colon); });
    if (colon == std::string::npos || colon + 1 == word.size() || label == std::end(status_labels)) {
        return false;
    }
    polymorphed_ = polymorphed_ || label->label == "HD";
    std::string value = word.substr(colon + 1);
    try {
        if (!label->maximum_key.empty()) {
            const std::size_t open = value.find('(');
            if (open == std::string::npos || !value.ends_with(')')) {
                return false;
            }
            hero_field(label->maximum_key).set(hero_, game_, value.substr(open + 1, value.size() - open - 2));
            value.resize(open);
        }
        if (!label->key.empty()) {
            hero_field(label->key).set(hero_, game_, label->key == "xl" ? value.substr(0, value.find('/')) : value);
        }
    } catch (const BadInput&) {
        return false;
    }
    return true;
}

void StatusReader::take_role_from_rank() {
    const Role* found = nullptr;
    for (const Role& role : game_.roles()) {
        if (has_rank(role.ranks, title_) || has_rank(role.female_ranks, title_)) {
            if (found != nullptr) {
                return;
            }
            found = &role;
        }
    }
    if (found == nullptr) {
        polymorphed_ = true;
        return;
    }
    if (hero_.role.empty()) {
        hero_.role = lower_case(found->name);
    }
    if (hero_.gender.empty() && has_rank(found->ranks, title_) != has_rank(found->female_ranks, title_)) {
        hero_.gender = has_rank(found->ranks, title_) ? "male" : "female";
    }
}

void StatusReader::finish() {
    if (!polymorphed_ && !title_.empty()) {
        take_role_from_rank();
    }
    if (const Species* form = polymorphed_ ? game_.find_monster(title_) : nullptr) {
        hero_.form = form->name;
    }
}

} // namespace farlook
