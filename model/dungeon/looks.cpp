#include "model/dungeon/looks.h"

#include "model/dungeon/levels.h"
#include "model/text/strings.h"

#include <map>

namespace farlook::dungeon {
namespace {

std::vector<std::string> alternatives_of(const LevelFeature& feature) {
    return split(replaced(feature.name, " or ", "\t"), '\t');
}

doc::MapKey monster_look(const Game& game, const LevelFeature& feature) {
    if (const Species* species = game.find_monster(feature.name)) {
        const std::string name = feature.title.empty() ? species->name : feature.title + " the " + species->name;
        return {{species->symbol, species->color, species->name}, name, species->name};
    }
    std::vector<Phrase> classes;
    for (const std::string& symbol : alternatives_of(feature)) {
        const auto member = std::find_if(game.monsters().begin(), game.monsters().end(), [&](const Species& species) {
            return std::string(1, species.symbol) == symbol;
        });
        classes.emplace_back(member == game.monsters().end() ? symbol : member->class_name);
    }
    if (feature.name == "random" || classes.size() > 4) {
        return {{'\0'}, tr("random monster")};
    }
    return {{feature.name.size() == 1 ? feature.name[0] : '\0', "gray"},
            tr("random %1").arg(Phrase::list(classes, " / "))};
}

doc::MapKey object_look(const Game& game, const LevelFeature& feature) {
    if (const ItemKind* item = game.find_item(feature.name)) {
        const bool is_artifact = game.find_artifact(feature.title) != nullptr;
        const std::string& of = feature.title.empty() ? feature.species : feature.title;
        const std::string name = is_artifact     ? feature.title
                                 : of.size() > 1 ? item->name + " (" + of + ')'
                                                 : item->name;
        // A shuffled item's colour differs from game to game.
        return {{item->name == "boulder" ? '0' : item->symbol, item->is_shuffled() ? "gray" : item->color},
                name,
                is_artifact ? feature.title : item->name};
    }
    if (feature.name == "random") {
        return {{'\0'}, tr("random item")};
    }
    std::vector<Phrase> kinds;
    for (const std::string& symbol : alternatives_of(feature)) {
        const auto member = std::find_if(game.items().begin(), game.items().end(),
                                         [&](const ItemKind& item) { return std::string(1, item.symbol) == symbol; });
        kinds.emplace_back(member == game.items().end() ? symbol : member->item_class.text());
    }
    return {{feature.name.size() == 1 ? feature.name[0] : '\0', "gray"},
            tr("random %1").arg(Phrase::list(kinds, " / "))};
}

doc::MapKey trap_look(const std::string& name) {
    static const std::map<std::string, std::pair<const char*, const char*>> traps{
        {"anti magic", {"anti-magic field", "bright-blue"}},
        {"arrow", {"arrow trap", "cyan"}},
        {"bear", {"bear trap", "cyan"}},
        {"board", {"squeaky board", "brown"}},
        {"dart", {"dart trap", "cyan"}},
        {"falling rock", {"falling rock trap", "gray"}},
        {"fire", {"fire trap", "orange"}},
        {"hole", {"hole", "brown"}},
        {"land mine", {"land mine", "red"}},
        {"level teleport", {"level teleporter", "magenta"}},
        {"magic", {"magic trap", "bright-blue"}},
        {"magic portal", {"magic portal", "bright-magenta"}},
        {"pit", {"pit", "black"}},
        {"polymorph", {"polymorph trap", "bright-green"}},
        {"rolling boulder", {"rolling boulder trap", "gray"}},
        {"rust", {"rust trap", "blue"}},
        {"sleep gas", {"sleeping gas trap", "bright-blue"}},
        {"spiked pit", {"spiked pit", "black"}},
        {"statue", {"statue trap", "gray"}},
        {"teleport", {"teleportation trap", "magenta"}},
        {"trap door", {"trap door", "brown"}},
        {"web", {"web", "gray"}}};
    const auto found = traps.find(name);
    if (found == traps.end()) {
        return {{'^', "gray"}, name == "random" ? tr("random trap") : name, "traps"};
    }
    return {{name == "web" ? '"' : '^', found->second.second}, found->second.first, found->second.first};
}

Phrase altar_name(const LevelFeature& altar) {
    static const std::map<std::string, Phrase> names{{"law", tr("lawful altar")},
                                                     {"neutral", tr("neutral altar")},
                                                     {"chaos", tr("chaotic altar")},
                                                     {"noalign", tr("altar to Moloch")},
                                                     {"coaligned", tr("altar of your starting alignment")},
                                                     {"noncoaligned", tr("altar of another alignment")}};
    const auto found = names.find(altar.name);
    return found == names.end() ? tr("altar of random alignment") : found->second;
}

doc::MapKey room_look(const std::string& type) {
    static const std::map<std::string, Phrase> names{{"delphi", tr("the Oracle's room")},
                                                     {"morgue", tr("graveyard")},
                                                     {"shop", tr("general store")},
                                                     {"throne", tr("throne room")}};
    const auto found = names.find(type);
    const char* page = type.ends_with("shop") ? "shops"
                       : type == "temple"     ? "temple"
                       : type == "morgue"     ? "graveyard"
                                              : "special rooms";
    return {{'\0'}, found == names.end() ? type : found->second, page};
}

doc::MapKey door_look(const std::string& state) {
    if (state == "locked") {
        return {{'+', "orange"}, tr("locked door"), "door"};
    }
    return state == "nodoor" ? doc::MapKey{{'.', "brown"}, tr("doorway"), "door"}
                             : terrain_look(state == "secret" ? 'S' : '+');
}

} // namespace

doc::MapKey terrain_look(char terrain) {
    static const std::map<char, doc::MapKey> looks{
        {' ', {{' ', "gray"}, tr("solid rock")}},
        {'#', {{'#', "gray"}, tr("corridor")}},
        {'.', {{'.', "gray"}, tr("floor")}},
        {'-', {{'-', "gray"}, tr("wall")}},
        {'|', {{'|', "gray"}, tr("wall")}},
        {'+', {{'+', "brown"}, tr("door"), "door"}},
        {'A', {{'A', "cyan"}, tr("air"), "air"}},
        {'C', {{'#', "gray"}, tr("cloud"), "cloud"}},
        {'S', {{'S', "brown"}, tr("secret door"), "finding secret doors"}},
        {'H', {{'H', "brown"}, tr("secret corridor"), "finding secret doors"}},
        {'{', {{'{', "bright-blue"}, tr("fountain"), "fountain"}},
        {'\\', {{'\\', "yellow"}, tr("throne"), "throne"}},
        {'K', {{'#', "gray"}, tr("sink"), "sink"}},
        {'}', {{'}', "blue"}, tr("moat"), "moat"}},
        {'P', {{'}', "blue"}, tr("pool"), "pool"}},
        {'L', {{'}', "red"}, tr("lava"), "lava"}},
        {'Z', {{'}', "orange"}, tr("wall of lava"), "wall of lava"}},
        {'I', {{'.', "cyan"}, tr("ice"), "ice"}},
        {'W', {{'}', "bright-blue"}, tr("water"), "water"}},
        {'T', {{'#', "green"}, tr("tree"), "tree"}},
        {'F', {{'#', "cyan"}, tr("iron bars"), "iron bars"}},
        {'_', {{'_', "gray"}, tr("altar"), "altar"}},
        {'<', {{'<', "white"}, tr("stairs up"), "stairs"}},
        {'>', {{'>', "white"}, tr("stairs down"), "stairs"}},
        {'D', {{'D', "brown"}, tr("span of a drawbridge"), "drawbridge"}},
        {'G', {{'#', "brown"}, tr("portcullis"), "drawbridge"}}};
    const auto found = looks.find(terrain);
    return found == looks.end() ? doc::MapKey{{' ', "gray"}, tr("made at random")} : found->second;
}

const DungeonBranch* branch_entered_at(const Game& game, const LevelLayout& layout) {
    const SpecialLevel* level = level_of(game, layout);
    if (level == nullptr || !level->range.after.empty()) {
        return nullptr;
    }
    const DungeonBranch& branch = branch_named(game, level->branch);
    const auto from_top = [&](int floor) { return floor < 0 ? branch.most_levels + floor + 1 : floor; };
    return !branch.parent.empty() && from_top(branch.entry) == from_top(level->range.first) ? &branch : nullptr;
}

doc::MapKey feature_look(const Game& game, const LevelLayout& layout, const LevelFeature& feature) {
    const std::string& kind = feature.kind;
    if (kind == "monster" || kind == "object") {
        return kind == "monster" ? monster_look(game, feature) : object_look(game, feature);
    }
    if (kind == "trap" || kind == "room" || kind == "door") {
        return (kind == "trap" ? trap_look : kind == "room" ? room_look : door_look)(feature.name);
    }
    if (kind == "altar") {
        return {{'_', "gray"}, altar_name(feature), "altar"};
    }
    if (kind == "ladder") {
        return {{feature.name == "up" ? '<' : '>', "brown"},
                feature.name == "up" ? tr("ladder up") : tr("ladder down"),
                "stairs"};
    }
    if (kind == "portal") {
        return {{'^', "bright-magenta"}, tr("portal to %1").arg(level_title(feature.name)), "magic portal"};
    }
    if (const DungeonBranch* branch = kind == "branch" ? branch_entered_at(game, layout) : nullptr) {
        return branch->by_portal ? trap_look("magic portal") : terrain_look(branch->upward ? '>' : '<');
    }
    if (kind == "engraving") {
        return {{'\0'}, tr("engraving \"%1\"").arg(feature.name), "engraving"};
    }
    const std::map<std::string, char> furniture{
        {"fountain", '{'}, {"sink", 'K'}, {"drawbridge", 'D'}, {"stairs", feature.name == "up" ? '<' : '>'}};
    return furniture.contains(kind) ? terrain_look(furniture.at(kind)) : doc::MapKey{{'\0'}};
}

} // namespace farlook::dungeon
