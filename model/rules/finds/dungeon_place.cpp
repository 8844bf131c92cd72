#include "model/rules/finds/dungeon_place.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace farlook::rules {
namespace {

using enum DungeonPlace::Region;

struct NamedPlace {
    std::string_view key;
    DungeonPlace::Region region = Elsewhere;
};

constexpr std::array<NamedPlace, 26> named_places{{
    {"dungeon", DungeonsOfDoom},
    {"mines"},
    {"gehennom", Gehennom},
    {"oracle", DungeonsOfDoom},
    {"big-room", DungeonsOfDoom},
    {"rogue", DungeonsOfDoom},
    {"medusa", DungeonsOfDoom},
    {"castle", DungeonsOfDoom},
    {"minetown"},
    {"mines-end"},
    {"valley", Gehennom},
    {"asmodeus", Gehennom},
    {"juiblex", Gehennom},
    {"baalzebub", Gehennom},
    {"orcus", Gehennom},
    {"wizard-tower", Gehennom},
    {"sanctum", Gehennom},
    {"sokoban"},
    {"quest"},
    {"ludios"},
    {"vlad-tower"},
    {"earth"},
    {"air"},
    {"fire"},
    {"water"},
    {"astral"},
}};

} // namespace

Parameter dungeon_place_parameter() {
    std::vector<std::string> keys;
    keys.reserve(named_places.size());
    for (const NamedPlace& place : named_places) {
        keys.emplace_back(place.key);
    }
    return parameter::choice("place", tr("Place"), keys);
}

DungeonPlace dungeon_place_of(const Game& /*game*/, const Given& given) {
    return {std::ranges::find(named_places, given.text("place"), &NamedPlace::key)->region, given.her().depth()};
}

} // namespace farlook::rules
