#include "model/dungeon/levels.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <map>

namespace farlook::dungeon {
namespace {

template <class Fact>
const Fact& dungeon_fact(const Game& game, const std::vector<Fact>& facts, const Phrase& what, std::string_view name) {
    require_dungeon(game);
    std::vector<std::string> names;
    for (const Fact& fact : facts) {
        if (same_ignoring_case(fact.name, name)) {
            return fact;
        }
        names.push_back(fact.name);
    }
    throw BadInput(unknown_name(what.arg(game.name()), name, names));
}

/// A Quest layout is named by a role's code and its part, as in "Val-strt".
bool is_quest_layout(std::string_view name) {
    return name.size() == 8 && name[3] == '-' && name[0] >= 'A' && name[0] <= 'Z';
}

std::string level_name_of(const std::string& layout) {
    return is_quest_layout(layout) ? 'x' + layout.substr(3) : layout.substr(0, layout.find('-'));
}

} // namespace

void require_dungeon(const Game& game) {
    if (game.branches().empty()) {
        throw Unsupported(tr("Farlook does not know the dungeon of %1").arg(game.name()), "game");
    }
}

const LevelLayout& layout_named(const Game& game, std::string_view name) {
    const auto is_named = [&](const LevelLayout& layout) { return same_ignoring_case(layout.name, name); };
    if (const auto found = std::find_if(game.layouts().begin(), game.layouts().end(), is_named);
        found != game.layouts().end()) {
        return *found;
    }
    for (const SpecialLevel& level : game.levels()) {
        const std::vector<const LevelLayout*> layouts = layouts_of(game, level);
        if (layouts.empty() && same_ignoring_case(level.name, name)) {
            throw BadInput(tr("the level %1 has no map").arg(in_quotes(name)));
        }
        if (!layouts.empty() &&
            (same_ignoring_case(level.name, name) || same_ignoring_case(level_title(level.name).english(), name))) {
            if (layouts.size() == 1) {
                return *layouts.front();
            }
            throw BadInput(tr("%1 has several layouts; give one from %2 to %3")
                               .arg(in_quotes(name))
                               .arg(layouts.front()->name)
                               .arg(level.variants > 0 ? level.name + '-' + std::to_string(level.variants)
                                                       : Phrase(layouts.back()->name)));
        }
    }
    return dungeon_fact(game, game.layouts(), tr("%1 layout"), name);
}

const DungeonBranch& branch_named(const Game& game, std::string_view name) {
    return dungeon_fact(game, game.branches(), tr("%1 branch"), name);
}

const SpecialLevel* level_of(const Game& game, const LevelLayout& layout) {
    const std::string name = level_name_of(layout.name);
    const auto found = std::find_if(game.levels().begin(), game.levels().end(),
                                    [&](const SpecialLevel& level) { return level.name == name; });
    return found == game.levels().end() ? nullptr : &*found;
}

std::vector<const LevelLayout*> layouts_of(const Game& game, const SpecialLevel& level) {
    std::vector<const LevelLayout*> layouts;
    for (const LevelLayout& layout : game.layouts()) {
        if (level_name_of(layout.name) == level.name) {
            layouts.push_back(&layout);
        }
    }
    std::stable_sort(layouts.begin(), layouts.end(), [](const LevelLayout* left, const LevelLayout* right) {
        return left->name.size() < right->name.size();
    });
    return layouts;
}

Phrase level_title(std::string_view name) {
    static const std::map<std::string_view, Phrase> titles{{"air", tr("Plane of Air")},
                                                           {"asmodeus", tr("Asmodeus's lair")},
                                                           {"astral", tr("Astral Plane")},
                                                           {"baalz", tr("Baalzebub's lair")},
                                                           {"bigrm", tr("Big Room")},
                                                           {"castle", tr("Castle")},
                                                           {"earth", tr("Plane of Earth")},
                                                           {"fakewiz1", tr("Fake Wizard's Tower, with portal")},
                                                           {"fakewiz2", tr("Fake Wizard's Tower, without portal")},
                                                           {"fire", tr("Plane of Fire")},
                                                           {"juiblex", tr("Juiblex's swamp")},
                                                           {"knox", tr("Fort Ludios")},
                                                           {"medusa", tr("Medusa's Island")},
                                                           {"minefill", tr("Gnomish Mines, filler")},
                                                           {"minend", tr("Mines' End")},
                                                           {"minetn", tr("Minetown")},
                                                           {"oracle", tr("Oracle level")},
                                                           {"orcus", tr("Orcus Town")},
                                                           {"rogue", tr("Rogue level")},
                                                           {"sanctum", tr("Moloch's Sanctum")},
                                                           {"soko1", tr("Sokoban level 4")},
                                                           {"soko2", tr("Sokoban level 3")},
                                                           {"soko3", tr("Sokoban level 2")},
                                                           {"soko4", tr("Sokoban level 1")},
                                                           {"tower1", tr("Vlad's Tower, top")},
                                                           {"tower2", tr("Vlad's Tower, middle")},
                                                           {"tower3", tr("Vlad's Tower, bottom")},
                                                           {"tut", tr("Tutorial")},
                                                           {"valley", tr("Valley of the Dead")},
                                                           {"water", tr("Plane of Water")},
                                                           {"wizard1", tr("Wizard's Tower, top")},
                                                           {"wizard2", tr("Wizard's Tower, middle")},
                                                           {"wizard3", tr("Wizard's Tower, bottom")},
                                                           {"x-fila", tr("Quest, upper filler")},
                                                           {"x-filb", tr("Quest, lower filler")},
                                                           {"x-goal", tr("Quest, goal")},
                                                           {"x-loca", tr("Quest, locate")},
                                                           {"x-strt", tr("Quest, home")}};
    const auto found = titles.find(name);
    return found == titles.end() ? Phrase(std::string(name)) : found->second;
}

std::string level_page(const SpecialLevel& level) {
    const std::string title = level_title(level.name).english();
    return title.substr(0, title.find(','));
}

std::string branch_title(std::string_view name) {
    return std::string(name.substr(name.starts_with("The ") ? 4 : 0));
}

Phrase layout_title(const Game& game, const LevelLayout& layout) {
    static const std::map<std::string, Phrase> quest_titles{{"x-fila", tr("%1 quest, upper filler")},
                                                            {"x-filb", tr("%1 quest, lower filler")},
                                                            {"x-goal", tr("%1 quest, goal")},
                                                            {"x-loca", tr("%1 quest, locate")},
                                                            {"x-strt", tr("%1 quest, home")}};
    const std::string level(level_name_of(layout.name));
    if (const auto quest = quest_titles.find(level); quest != quest_titles.end()) {
        for (const Role& role : game.roles()) {
            if (layout.name.starts_with(role.code)) {
                return quest->second.arg(role.name);
            }
        }
    }
    const std::size_t dash = layout.name.find('-');
    if (dash == std::string::npos) {
        return level_title(level);
    }
    return (level == "tut" ? tr("%1, level %2") : tr("%1, layout %2"))
        .arg(level_title(level))
        .arg(layout.name.substr(dash + 1));
}

} // namespace farlook::dungeon
