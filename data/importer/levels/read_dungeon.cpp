#include "data/importer/levels/read_dungeon.h"

#include "data/facts/dungeon_checks.h"
#include "data/facts/fact_file.h"
#include "data/importer/levels/des_reader.h"
#include "data/importer/levels/dungeon_plan.h"
#include "data/importer/levels/survey.h"
#include "model/text/errors.h"

#include <filesystem>
#include <set>

namespace farlook::importer {
namespace {

/// The Lua files that are no levels: the game's own library, its texts, and the makers of random rooms and mazes.
bool is_level_file(const std::string& name) {
    return !name.starts_with("nh") && name != "dungeon" && name != "quest" && name != "themerms" && name != "hellfill";
}

/// A level made by Lua is flipped at random, unless its flags forbid that.
void name_flips(LevelLayout& layout) {
    const bool horizontally = !layout.has("noflip") && !layout.has("noflipx");
    const bool vertically = !layout.has("noflip") && !layout.has("noflipy");
    std::erase_if(layout.flags, [](const std::string& flag) { return flag.starts_with("noflip"); });
    if (horizontally) {
        layout.flags.emplace_back("flips-horizontally");
    }
    if (vertically) {
        layout.flags.emplace_back("flips-vertically");
    }
}

/// In the Mines the game replaces most gnomes for a gnome, and most dwarves for a dwarf.
void doubt_own_race(LevelFeature& feature, const GameFacts& facts) {
    const auto is_miner = [&](const Species& species) {
        return species.name == feature.name && (species.has(Trait::Dwarf) || species.has(Trait::Gnome));
    };
    if (feature.kind == "monster" && feature.layout.starts_with("mine") &&
        std::any_of(facts.monsters.begin(), facts.monsters.end(), is_miner)) {
        feature.flags.emplace_back("rarer-for-own-race");
        feature.chance.reset();
    }
}

void add_layout(GameFacts& facts, const DesLevel& level) {
    SurveyedLayout surveyed = survey_layout(level.name, level.script, facts);
    if (level.script.file.ends_with(".lua")) {
        name_flips(surveyed.layout);
    }
    surveyed.layout.index = static_cast<int>(facts.layouts.size());
    facts.layouts.push_back(std::move(surveyed.layout));
    for (LevelFeature& feature : surveyed.features) {
        doubt_own_race(feature, facts);
        feature.index = static_cast<int>(facts.features.size());
        facts.features.push_back(std::move(feature));
    }
}

} // namespace

void read_dungeon(const std::string& source_tree, GameFacts& facts,
                  const std::function<void(const std::string&)>& log) {
    const std::filesystem::path root = source_tree;
    std::error_code error;
    std::set<std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(root / "dat", error)) {
        files.insert("dat/" + entry.path().filename().string());
    }
    const std::string plan_file = files.contains("dat/dungeon.lua") ? "dat/dungeon.lua" : "dat/dungeon.def";
    if (!files.contains(plan_file)) {
        return;
    }
    DungeonPlan plan = read_dungeon_plan(plan_file, read_fact_file((root / plan_file).string()));
    check_dungeon({.branches = plan.branches, .levels = plan.levels}, {});
    facts.branches = std::move(plan.branches);
    facts.levels = std::move(plan.levels);

    const auto attempt = [&](const std::string& what, const std::function<void()>& step) {
        try {
            step();
        } catch (const BadInput& fault) {
            log("warning: " + what + " left unknown: " + fault.what());
        }
    };
    std::map<std::string, DesLevel> levels;
    for (const std::string& file : files) {
        const std::string stem = std::filesystem::path(file).stem().string();
        attempt("the levels of " + file, [&] {
            if (file.ends_with(".des")) {
                for (const DesLevel& level : read_des_file(file, read_fact_file((root / file).string()))) {
                    levels[level.name] = level;
                }
            } else if (file.ends_with(".lua") && is_level_file(stem)) {
                levels[stem] = {stem, {file, read_fact_file((root / file).string())}};
            }
        });
    }
    for (const auto& entry : levels) {
        attempt("the level " + entry.first, [&] { add_layout(facts, entry.second); });
    }
}

} // namespace farlook::importer
