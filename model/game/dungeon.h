#pragma once

#include "model/document/source.h"
#include "model/text/fraction.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// A game's branches and special levels, as its level files give them.
namespace farlook {

/// The levels of a branch on which something may be put, counted from 1 at its top.
struct LevelRange {
    int first = 1;     ///< A negative one counts from the bottom, which is -1.
    int choices = 1;   ///< How many levels from there on; -1 for all.
    std::string after; ///< If not empty, `first` counts on from this special level.

    bool operator==(const LevelRange&) const = default;
};

struct DungeonBranch {
    std::string name; ///< "The Gnomish Mines"
    int index = 0;
    int fewest_levels = 1;
    int most_levels = 1;
    int entry = 1;      ///< The level on which she arrives; a negative one counts from the bottom.
    std::string parent; ///< Empty for the branch in which the game starts.
    LevelRange entrance;
    bool by_portal = false;
    bool upward = false;
    int entrance_line = 0;
    std::string alignment;
    std::vector<std::string> flags; ///< "mazelike", "hellish"
    Source source;

    bool operator==(const DungeonBranch&) const = default;
};

struct SpecialLevel {
    std::string name; ///< "medusa". On the Quest it starts with "x-", for which the role's code stands in a layout.
    int index = 0;    ///< Levels are placed in this order.
    std::string branch;
    LevelRange range;
    int percent = 100; ///< Of games that have it.
    int variants = 0;  ///< Its layouts are "medusa-1" and so on, equally likely; with 0 it has one, of its own name.
    std::string alignment;
    std::vector<std::string> flags; ///< "town", "roguelike"
    Source source;

    bool operator==(const SpecialLevel&) const = default;
};

/// The squares of one terrain on a whole level. The bounds always hold, but need not be reached.
struct TerrainCount {
    char terrain = ' ';
    int drawn = 0; ///< In the file's maps, before anything changes them.
    int least = 0;
    int most = 0;

    bool operator==(const TerrainCount&) const = default;
};

/// One way in which a level can be made.
struct LevelLayout {
    std::string name; ///< "medusa-1"
    int index = 0;
    /// The file's own, such as "noteleport" and "hardfloor", and "flips-horizontally" and "flips-vertically".
    std::vector<std::string> flags;
    std::string surroundings; ///< What is made at random around the map: "maze", "cavern", "swamp", "rooms" or nothing.
    /// All of one width; none if nothing is drawn. A square is a symbol of terrain.h, `random_square`, or the first
    /// letter of one of the mixtures.
    std::vector<std::string> rows;
    /// "a.LT": a square marked 'a' is drawn as floor, and may be floor, lava or a tree.
    std::vector<std::string> mixtures;
    std::vector<TerrainCount> counts; ///< Of the counted terrains that it draws or can have.
    Source source;

    bool has(std::string_view flag) const { return std::find(flags.begin(), flags.end(), flag) != flags.end(); }
    /// Every terrain that the square can be, the drawn one first.
    std::string terrains_at(std::size_t column, std::size_t row) const;
    TerrainCount count(char terrain) const;

    bool operator==(const LevelLayout&) const = default;
};

/// In a layout's rows, from 0.
struct MapArea {
    int left = 0;
    int top = 0;
    int width = 1;
    int height = 1;

    auto operator<=>(const MapArea&) const = default;
};

/// Something that a layout puts on its level.
struct LevelFeature {
    /// "random"; a species or item as in the game's tables; a class's symbol; a trap or room as the file calls it; an
    /// altar's alignment; a door's state; "up" or "down". Alternatives have " or " between them.
    std::string name;
    int index = 0;
    std::string layout;
    /// "monster", "object", "trap", "door", "stairs", "ladder", "branch", "portal", "altar", "fountain", "sink",
    /// "drawbridge", "engraving", "room", "undiggable" or "unphaseable".
    std::string kind;
    std::string title;              ///< Its own name, such as an artifact's.
    std::string species;            ///< Of a corpse, egg, statue or tin.
    std::vector<std::string> flags; ///< "peaceful", "asleep", "cursed", "contained", "carried", "shrine"
    /// It is on one square of these; a room, or rock that is hard, covers them all. None if it can be anywhere.
    std::vector<MapArea> places;
    int count = 1;
    /// Of each one being there; unknown if that hangs on too many rolls to count.
    std::optional<Fraction> chance;
    Source source;

    bool is_certain() const { return chance == 1; }
    bool has(std::string_view flag) const { return std::find(flags.begin(), flags.end(), flag) != flags.end(); }
    bool has_fixed_place() const { return places.size() == 1 && places[0].width == 1 && places[0].height == 1; }

    bool operator==(const LevelFeature&) const = default;
};

} // namespace farlook
