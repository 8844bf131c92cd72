#include "model/reading/hero/list_reader.h"

#include "model/reading/hero/hero_fields.h"
#include "model/reading/hero/hero_lists.h"
#include "model/reading/hero/status_reader.h"
#include "model/reading/notebook/noted_levels.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {

bool ListReader::read_anywhere(std::string_view line) {
    const std::string lowered = lower_case(line);
    const auto starts = [&](std::initializer_list<std::string_view> titles) {
        return std::any_of(titles.begin(), titles.end(), [&](auto title) { return lowered.starts_with(title); });
    };
    if (starts({"you don't know any spells", "you didn't know any spells", "choose which spell to cast",
                "currently known spells", "spells known", "spells:"})) {
        hero_.spells.emplace();
        open_ = List::Spells;
    } else if (starts({"name level category fail"}) ||
               (lowered.find('%') != std::string::npos && read_spell_row(hero_, game_, line))) {
        open_ = List::Spells;
    } else if (starts({"current skills", "pick a skill to advance", "your skills", "skills:", "(skill",
                       "fighting skills", "weapon skills", "spellcasting skills"}) ||
               read_skill_row(hero_, game_, line)) {
        open_ = List::Skills;
    } else if (starts({"discoveries", "discovered "})) {
        open_ = List::Discoveries;
    } else {
        return read_overview(line);
    }
    return true;
}

bool ListReader::read_row(std::string_view line) {
    switch (open_) {
    case List::Spells:
        return line.ends_with("[sort spells]");
    case List::Discoveries:
        return line.starts_with("Unique items") || line == "Artifacts" || read_discovery_row(hero_, game_, line);
    case List::Overview:
        if (level_ > 0) {
            note_overview_row(game_, hero_, line, level_);
        }
        return line.ends_with('.') && !line.starts_with("You");
    case List::Skills:
    case List::None:
        break;
    }
    return false;
}

/// "Gehennom: levels 30 to 44", and later "Level 44: <- You are here."
bool ListReader::read_overview(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) {
        return false;
    }
    const std::string name = lower_case(line.substr(0, colon));
    const std::string_view rest = line.substr(colon + 1);
    if (rest.empty() || rest.starts_with(" levels ")) {
        const Words known = hero_field("branch").choices(game_);
        if (std::find(known.begin(), known.end(), name) != known.end() || !rest.empty()) {
            branch_ = std::find(known.begin(), known.end(), name) != known.end() ? name : "";
            open_ = List::Overview;
            level_ = 0;
            return true;
        }
    }
    if (open_ != List::Overview || (!name.starts_with("level ") && name.find("plane") == std::string::npos)) {
        return false;
    }
    const auto level = parse_integer(name.substr(name.find(' ') + 1));
    // The Quest and Fort Ludios count their levels from 1.
    const bool is_depth =
        level > 0 && level <= hero_field("depth").high && branch_ != "the quest" && branch_ != "fort ludios";
    level_ = is_depth ? static_cast<int>(*level) : 0;
    if (rest.find("<- You ") != std::string_view::npos) {
        hero_.branch = branch_;
        hero_.plane = plane_named_in(line.substr(0, colon));
        hero_.quest_level = quest_level_in(branch_, name.substr(name.find(' ') + 1));
        if (is_depth) {
            hero_.depth = level_;
        }
    }
    return true;
}

} // namespace farlook
