#include "model/reading/hero/condition_reader.h"

#include <algorithm>

namespace farlook {
namespace {

using StatedCondition = std::pair<std::string_view, std::string_view>;

// clang-format off
/// How a statement starts, and its condition.
constexpr StatedCondition conditions_of_status_line[] = {
    {"satiated", "satiated"}, {"hungry", "hungry"}, {"weak from", "weak"}, {"fainting", "fainting"},
    {"fainted due to", "fainting"},
    {"burdened;", "burdened"}, {"stressed;", "stressed"}, {"strained;", "strained"}, {"overtaxed;", "overtaxed"},
    {"overloaded;", "overloaded"}, {"blind", "blind"}, {"deliberately blind", "blind"}, {"permanently blind", "blind"},
    {"innately blind", "blind"}, {"confused", "confused"}, {"stunned", "stunned"}, {"deaf", "deaf"},
    {"hallucinating", "hallucinating"}, {"levitating", "levitating"}, {"riding", "riding"},
    {"turning to stone", "stoning"}, {"turning into slime", "sliming"}, {"being strangled", "strangled"},
    {"terminally sick from illness", "ill"}, {"terminally sick from food", "food poisoned"},
};

/// Those that a status line shows only with some options, or never.
constexpr StatedCondition conditions_of_screens_alone[] = {
    {"a wererat", "lycanthropy"}, {"a werejackal", "lycanthropy"}, {"a werewolf", "lycanthropy"},
    {"chained to", "punished"}, {"wounded", "wounded legs"}, {"a wounded", "wounded legs"},
    {"slippery", "slippery fingers"}, {"trapped", "trapped"}, {"tethered to", "tethered"}, {"held by", "held"},
    {"stuck in the lava", "in lava"}, {"underwater", "submerged"}, {"swallowed by", "held"}, {"engulfed by", "held"},
    {"nauseated", "nauseated"}, {"holding", "holding"},
};
// clang-format on

} // namespace

bool ConditionReader::read(std::string_view statement) {
    const auto opens = [&](const StatedCondition& known) {
        const std::size_t end = known.first.size();
        return statement.starts_with(known.first) &&
               (statement.size() == end || statement[end] == ' ' || statement[end] == ',');
    };
    if (const auto* shown = std::ranges::find_if(conditions_of_status_line, opens);
        shown != std::end(conditions_of_status_line)) {
        add(shown->second);
        return true;
    }
    const auto* unshown = std::ranges::find_if(conditions_of_screens_alone, opens);
    if (unshown == std::end(conditions_of_screens_alone)) {
        return false;
    }
    unshown_.push_back(unshown->second);
    return true;
}

void ConditionReader::finish() {
    for (const std::string_view condition : unshown_) {
        add(condition);
    }
}

void ConditionReader::add(std::string_view condition) {
    std::vector<std::string>& conditions = hero_.conditions ? *hero_.conditions : hero_.conditions.emplace();
    if (std::ranges::find(conditions, condition) == conditions.end()) {
        conditions.emplace_back(condition);
    }
}

} // namespace farlook
