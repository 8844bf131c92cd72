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
            (same_ignoring_case(level.name, name) || same_ignoring_case(level_title(level.name), name))) {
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

std::string level_title(std::string_view name) {
    static const std::map<std::string_view, std::string_view> titles{
        {"air", "Plane of Air"},
        {"asmodeus", "Asmodeus's lair"},
        {"astral", "Astral Plane"},
        {"baalz", "Baalzebub's lair"},
        {"bigrm", "Big Room"},
        {"castle", "Castle"},
        {"earth", "Plane of Earth"},
        {"fakewiz1", "Fake Wizard's Tower, with portal"},
        {"fakewiz2", "Fake Wizard's Tower, without portal"},
        {"fire", "Plane of Fire"},
        {"juiblex", "Juiblex's swamp"},
        {"knox", "Fort Ludios"},
        {"medusa", "Medusa's Island"},
        {"minefill", "Gnomish Mines, filler"},
        {"minend", "Mines' End"},
        {"minetn", "Minetown"},
        {"oracle", "Oracle level"},
        {"orcus", "Orcus Town"},
        {"rogue", "Rogue level"},
        {"sanctum", "Moloch's Sanctum"},
        {"soko1", "Sokoban level 4"},
        {"soko2", "Sokoban level 3"},
        {"soko3", "Sokoban level 2"},
        {"soko4", "Sokoban level 1"},
        {"tower1", "Vlad's Tower, top"},
        {"tower2", "Vlad's Tower, middle"},
        {"tower3", "Vlad's Tower, bottom"},
        {"tut", "Tutorial"},
        {"valley", "Valley of the Dead"},
        {"water", "Plane of Water"},
        {"wizard1", "Wizard's Tower, top"},
        {"wizard2", "Wizard's Tower, middle"},
        {"wizard3", "Wizard's Tower, bottom"},
        {"x-fila", "Quest, upper filler"},
        {"x-filb", "Quest, lower filler"},
        {"x-goal", "Quest, goal"},
        {"x-loca", "Quest, locate"},
        {"x-strt", "Quest, home"}};
    const auto found = titles.find(name);
    return std::string(found == titles.end() ? name : found->second);
}

std::string level_page(const SpecialLevel& level) {
    const std::string title = level_title(level.name);
    return title.substr(0, title.find(','));
}

std::string branch_title(std::string_view name) {
    return std::string(name.substr(name.starts_with("The ") ? 4 : 0));
}

std::string layout_title(const Game& game, const LevelLayout& layout) {
    const std::string title = level_title(level_name_of(layout.name));
    for (const Role& role : is_quest_layout(layout.name) ? game.roles() : std::vector<Role>()) {
        if (layout.name.starts_with(role.code)) {
            return role.name + ' ' + lower_case(title);
        }
    }
    const std::size_t dash = layout.name.find('-');
    return dash == std::string::npos
               ? title
               : title + (title == "Tutorial" ? ", level " : ", layout ") + layout.name.substr(dash + 1);
}

} // namespace farlook::dungeon
