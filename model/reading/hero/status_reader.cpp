#include "model/reading/hero/status_reader.h"

#include "model/reading/hero/hero_fields.h"
#include "model/reading/screen/status_words.h"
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

constexpr std::pair<std::string_view, std::string_view> named_places[] = {
    {"Home", "the quest"},
    {"Fort Ludios", "fort ludios"},
    {"End Game", "the elemental planes"},
    {"Astral Plane", "the elemental planes"},
    {"Astral", "the elemental planes"},
    {"Earth", "the elemental planes"},
    {"Air", "the elemental planes"},
    {"Fire", "the elemental planes"},
    {"Water", "the elemental planes"},
};

bool is_alignment_word(std::string_view word) {
    return word == "Lawful" || word == "Neutral" || word == "Chaotic";
}

bool has_rank(const std::vector<std::string>& ranks, std::string_view title) {
    return std::any_of(ranks.begin(), ranks.end(),
                       [&](const std::string& rank) { return same_ignoring_case(rank, title); });
}

} // namespace

std::optional<int> quest_level_in(std::string_view branch, std::string_view figure) {
    const auto level = parse_integer(trimmed(figure));
    if (branch != "the quest" || !level || *level < 1 || *level > hero_field("quest-level").high) {
        return std::nullopt;
    }
    return static_cast<int>(*level);
}

std::string plane_named_in(std::string_view text) {
    for (const std::string_view plane : {"Earth", "Air", "Fire", "Water", "Astral"}) {
        if (text.find(plane) != std::string_view::npos) {
            return lower_case(plane);
        }
    }
    return {};
}

std::string StatusReader::read(std::string_view line, bool covered, bool last_word_cut) {
    if (const std::size_t strength = line.find("St:"); strength != std::string_view::npos) {
        read_title(line.substr(0, strength));
        line.remove_prefix(strength);
    }
    const bool has_conditions = !covered && line.find("AC:") != std::string_view::npos;
    std::vector<std::string> words = split(replaced(read_place(line), ": ", ":"), ' ');
    if (last_word_cut && !words.empty()) {
        words.pop_back();
    }
    if (has_conditions) {
        hero_.conditions.emplace();
    }
    // A variant's line may start with the name of a place of its own.
    words.erase(words.begin(), std::find_if(words.begin(), words.end(), [&](const std::string& word) {
                    return word.find(':') != std::string::npos || read_word(word);
                }));
    const std::string unread = read_words(std::move(words));
    return covered ? "" : unread;
}

bool StatusReader::read_unlabelled(std::string_view line) {
    if (const std::string field = side_panel_field(line); !field.empty()) {
        return read(field).empty();
    }
    // Tried on a blank hero first, so that a line of something else leaves no trace.
    Hero blank;
    StatusReader trial(game_, blank);
    const bool is_status = trial.read_words(split(trial.read_place(line), ' ')).empty() && blank != Hero{};
    if (is_status) {
        read_words(split(read_place(line), ' '));
        return true;
    }
    trial.read_title(line);
    if (trial.title_.empty() || !trial.finish() || (blank.role.empty() && blank.form.empty())) {
        return false;
    }
    read_title(line);
    return true;
}

/// Off the main dungeon, the place's name stands where "Dlvl:" would. Gives the rest of the line.
std::string_view StatusReader::read_place(std::string_view line) {
    for (const auto& [name, branch] : named_places) {
        if (line.starts_with(name) && (line.size() == name.size() || line[name.size()] == ' ')) {
            const std::size_t rest = line.find_first_not_of(" 0123456789", name.size());
            hero_.branch = branch;
            hero_.plane = plane_named_in(name);
            hero_.depth.reset();
            hero_.quest_level = quest_level_in(branch, line.substr(name.size(), rest - std::min(rest, name.size())));
            return rest == std::string_view::npos ? "" : line.substr(rest);
        }
    }
    return line;
}

std::string StatusReader::read_words(std::vector<std::string> words) {
    drop_optional_fields(words);
    std::erase_if(words, [&](const std::string& word) { return read_word(word); });
    return joined(words, " ");
}

/// Weapon, armor, terrain and version follow the conditions. The terrain "Stone" is spelled as turning to stone is.
void StatusReader::drop_optional_fields(std::vector<std::string>& words) const {
    std::erase_if(words, is_version_or_clock);
    const auto is_gear = [&](const std::string& word) {
        return word.find(':') == std::string::npos && !is_alignment_word(word) && condition_named(word).empty() &&
               is_gear_word(game_, word);
    };
    std::string terrain;
    if (!words.empty() && is_terrain_word(words.back()) &&
        (words.back() != "Stone" || std::count(words.begin(), words.end(), "Stone") > 1 ||
         (words.size() > 1 && is_gear(words[words.size() - 2])))) {
        terrain = words.back();
        words.pop_back();
    }
    for (int field = 0; field < 2 && !words.empty() && is_gear(words.back()); ++field) {
        words.pop_back();
    }
    // Two terrains tell as much as a condition does, which the player may have left switched off.
    const std::string_view told = terrain == "Ice" ? "Icy" : terrain == "Submerged" ? "Submrg" : "";
    const auto tells_it = [&](const std::string& word) { return condition_named(word) == condition_named(told); };
    if (!told.empty() && std::ranges::none_of(words, tells_it)) {
        words.emplace_back(told);
    }
}

void StatusReader::read_title(std::string_view text) {
    std::string words = simplified(replaced(replaced(text, "[", " "), "]", " "));
    // When she is near death, the bar of hit points is filled with dashes.
    words.erase(words.find_last_not_of(" -") + 1);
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
    if (is_alignment_word(word)) {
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
    if (label->label == "HD" || label->key == "xl") {
        polymorphed_ = label->label == "HD";
    }
    const std::optional<int> depth = hero_.depth;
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
    const bool was_in_named_place = std::any_of(std::begin(named_places), std::end(named_places),
                                                [&](const auto& place) { return place.second == hero_.branch; });
    if (label->key == "depth" && (was_in_named_place || (depth && depth != hero_.depth))) {
        hero_.branch.clear();
        hero_.plane.clear();
        hero_.quest_level.reset();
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
        polymorphed_ = polymorphed_.value_or(game_.find_monster(title_) != nullptr);
        return;
    }
    if (hero_.role.empty()) {
        hero_.role = lower_case(found->name);
    }
    if (hero_.gender.empty() && has_rank(found->ranks, title_) != has_rank(found->female_ranks, title_)) {
        hero_.gender = has_rank(found->ranks, title_) ? "male" : "female";
    }
}

bool StatusReader::finish() {
    if (polymorphed_ != true && !title_.empty()) {
        take_role_from_rank();
    }
    if (polymorphed_ == false) {
        hero_.form.clear();
        hero_.own_hit_points = hero_.own_maximum_hit_points = std::nullopt;
    }
    if (const Species* form = polymorphed_ == true ? game_.find_monster(title_) : nullptr) {
        hero_.form = form->name;
        // What walks through rock cannot be turned to stone.
        if (form->has(Trait::Phases) && form->resists(Resistance::Stoning) && hero_.conditions) {
            std::erase(*hero_.conditions, "stoning");
        }
    }
    return polymorphed_ != true || !hero_.form.empty();
}

} // namespace farlook
