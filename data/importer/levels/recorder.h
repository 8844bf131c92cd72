#pragma once

#include "data/importer/levels/canvas.h"
#include "data/importer/levels/sandbox.h"

#include <set>

namespace farlook::importer {

struct PlacedThing {
    LevelFeature feature; ///< Without its places, and named as in the file.
    std::string item_class;
    Squares places; ///< None if it can be anywhere.
};

/// What one run of a level's script makes.
struct Recording {
    Canvas canvas;
    std::vector<PlacedThing> things;
    std::set<std::string> flags;
    std::string surroundings;
    std::map<char, int> drawn;
    /// Furniture of which the square is not known: how much at least, and at most.
    std::map<char, std::pair<int, int>> unplaced;
    int first_map_line = 0;
};

/// Carries out the calls of one run, apart from its rolls. Throws BadInput.
class Recorder {
public:
    std::optional<int> record(const Call& call);
    const Recording& recording() const { return made_; }
    /// Does what the game's code does to that layout once its file has been read.
    void finish(std::string_view layout);

private:
    int keep(const Selection& selection);
    const Selection& kept(const Call& call, std::string_view key) const;
    Selection select(const Call& call) const;
    Squares select_wall(const Call& call) const;
    int measure(const Call& call) const;

    void fill(const Call& call);
    int draw_map(const Call& call);
    int enter_room(const Call& call);
    void change_terrain(const Call& call);
    void put(const Call& call);
    void furnish(const Call& call, const Squares& places);

    Recording made_;
    std::vector<Selection> selections_;
    /// What coordinates count from: the map, and then each room within. Nothing for a room at a random place.
    std::vector<std::optional<MapArea>> frames_{whole_level};
    int doubts_ = 0; ///< Above 0 while nothing that is done is certain.
};

/// The lines of a drawn map or pattern.
std::vector<std::string> map_rows(std::string_view text);
/// The step for "north" and the others. Throws BadInput.
std::pair<int, int> compass_step(const std::string& direction);

} // namespace farlook::importer
