#include "data/importer/levels/dungeon_plan.h"

#include "data/facts/fact_file.h"
#include "data/importer/levels/des_tokens.h"
#include "data/importer/levels/sandbox.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook::importer {
namespace {

constexpr long most_plan_steps = 1'000'000;

/// Adds one line of dungeon.def, given as its words, to the calls that dungeon.lua would make.
void add_plan_line(std::vector<Call>& calls, std::vector<std::string> words, int line) {
    struct Form {
        std::string call;
        std::vector<std::string> keys;
    };
    static const std::map<std::string, Form> entries{
        {"DUNGEON", {"dungeon", {"name", "bones", "base", "range"}}},
        {"BRANCH", {"entrance", {"name", "base", "range", "branchtype", "direction"}}},
        {"CHAINBRANCH", {"entrance", {"name", "chainlevel", "base", "range", "branchtype", "direction"}}},
        {"LEVEL", {"level", {"name", "bones", "base", "range", "chance"}}},
        {"RNDLEVEL", {"level", {"name", "bones", "base", "range", "chance", "nlevels"}}},
        {"CHAINLEVEL", {"level", {"name", "bones", "chainlevel", "base", "range", "chance"}}}};
    static const std::map<std::string, std::pair<std::string, std::string>> details{
        {"ALIGNMENT", {"dungeon", "alignment"}}, {"DESCRIPTION", {"dungeon", "flags"}},
        {"ENTRY", {"dungeon", "entry"}},         {"PROTOFILE", {"dungeon", "protofile"}},
        {"LEVALIGN", {"level", "alignment"}},    {"LEVELDESC", {"level", "flags"}}};
    const std::string command = words.front();
    words.erase(words.begin());
    if (const auto detail = details.find(command); detail != details.end()) {
        const auto owner = std::find_if(calls.rbegin(), calls.rend(),
                                        [&](const Call& call) { return call.name == detail->second.first; });
        if (owner == calls.rend() || words.size() != 1) {
            throw BadInput(command + " must follow what it describes, and have one value");
        }
        std::string& value = owner->fields[detail->second.second];
        value += (value.empty() ? "" : ";") + words.front();
        return;
    }
    if (!entries.contains(command) || words.size() > entries.at(command).keys.size()) {
        throw BadInput("Farlook cannot read this " + in_quotes(command));
    }
    const Form& form = entries.at(command);
    // What may be left out stands before the last word.
    if (words.size() == 5 && command == "RNDLEVEL") {
        words.insert(words.end() - 1, "100");
    } else if (!words.empty() && words.back() == "up" && words.size() + 1 == form.keys.size()) {
        words.insert(words.end() - 1, "stair");
    }
    Call& call = calls.emplace_back(Call{form.call, {}, line});
    for (std::size_t index = 0; index < words.size(); ++index) {
        call.fields[form.keys[index]] = words[index];
    }
}

std::vector<Call> plan_calls_in_def(const std::string& file, const std::string& text) {
    std::vector<Call> calls;
    std::vector<std::string> words;
    bool is_option = false; // "%REINCARNATION" marks a line for an option, which the releases have on.
    for (const DesToken& token : des_tokens(file, text)) {
        if (token.kind == DesToken::Kind::EndOfLine && !words.empty()) {
            try {
                add_plan_line(calls, std::exchange(words, {}), token.line);
            } catch (const BadInput& error) {
                fail_in_fact_file(file, static_cast<std::size_t>(token.line), error.what());
            }
        } else if (token.kind != DesToken::Kind::Sign && !is_option) {
            words.push_back(token.text);
        }
        is_option = token.text == "%";
    }
    return calls;
}

/// The file is one table, so an entry's line is found by its name. An entrance is named before its branch.
std::vector<Call> plan_calls_in_lua(const std::string& file, const std::string& text) {
    std::vector<Call> calls;
    long steps = most_plan_steps;
    const auto keep = [&](const Call& call) -> std::optional<int> {
        const std::string naming = "name = \"" + call.text("name") + '"';
        const std::size_t place = call.name == "dungeon" ? text.rfind(naming) : text.find(naming);
        const std::string_view before(text.data(), place == std::string::npos ? 0 : place);
        calls.emplace_back(call).line = 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
        return {};
    };
    run_level_script({file, text}, keep, steps);
    return calls;
}

LevelRange planned_range(const Call& call) {
    const int range = call.number("range", 0);
    return {call.number("base"), range == 0 ? 1 : range, call.text("chainlevel")};
}

std::string planned_alignment(const Call& call) {
    const std::string alignment = call.text("alignment");
    return alignment == "unaligned" || alignment == "noalign" ? "" : alignment;
}

/// A branch with a file of its own has a level for each floor, whether or not the plan lists it.
void add_numbered_levels(DungeonPlan& plan, const DungeonBranch& branch, const std::string& stem) {
    for (int floor = 1; floor <= std::min(branch.fewest_levels, 100); ++floor) {
        const std::string name = stem + std::to_string(floor);
        if (std::none_of(plan.levels.begin(), plan.levels.end(),
                         [&](const SpecialLevel& level) { return level.name == name; })) {
            plan.levels.push_back({.name = name, .branch = branch.name, .range = {floor}, .source = branch.source});
        }
    }
}

} // namespace

DungeonPlan read_dungeon_plan(const std::string& file, const std::string& text) {
    DungeonPlan plan;
    std::map<std::string, DungeonBranch> entrances;
    std::map<std::string, std::string> stems;
    std::string within;
    for (const Call& call : file.ends_with(".lua") ? plan_calls_in_lua(file, text) : plan_calls_in_def(file, text)) {
        const std::string name = call.text("name");
        const Source source{.file = file, .line = call.line};
        if (call.name == "dungeon") {
            within = plan.branches.empty() || entrances.contains(name) ? name : "";
        }
        if (within.empty()) {
            continue;
        }
        if (call.name == "dungeon") {
            DungeonBranch& branch = plan.branches.emplace_back(entrances[name]);
            branch.name = name;
            branch.index = static_cast<int>(plan.branches.size()) - 1;
            branch.fewest_levels = call.number("base");
            branch.most_levels = branch.fewest_levels + std::max(call.number("range", 0), 1) - 1;
            branch.entry = call.number("entry", 1);
            branch.alignment = planned_alignment(call);
            branch.flags = split(call.text("flags"), ';');
            branch.source = source;
            stems[name] = call.text("protofile");
        } else if (call.name == "entrance") {
            entrances[name] = {.parent = within,
                               .entrance = planned_range(call),
                               .by_portal = call.text("branchtype") == "portal",
                               .upward = call.text("direction") == "up",
                               .entrance_line = call.line};
        } else {
            plan.levels.push_back({name, 0, within, planned_range(call), call.number("chance", 100),
                                   call.number("nlevels", 0), planned_alignment(call), split(call.text("flags"), ';'),
                                   source});
        }
    }
    for (const DungeonBranch& branch : plan.branches) {
        if (!stems[branch.name].empty()) {
            add_numbered_levels(plan, branch, stems[branch.name]);
        }
    }
    for (std::size_t index = 0; index < plan.levels.size(); ++index) {
        plan.levels[index].index = static_cast<int>(index);
    }
    return plan;
}

} // namespace farlook::importer
