#include "model/rules/finds/dungeon_place.h"

#include "model/game/dungeon.h"
#include "model/mechanics/levels/placement.h"
#include "model/mechanics/whereabouts.h"
#include "model/reading/notebook/noted_levels.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <utility>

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

using DepthRange = std::pair<int, int>;

DepthRange landmark_range(const Game& game, std::string_view key) {
    Distribution<int> depths = depths_of(game, landmark_named(key));
    depths.erase(no_such_level);
    return {depths.begin()->first, depths.rbegin()->first};
}

/// Nothing for the Planes and Fort Ludios, which no stairs tie to a depth.
std::optional<DepthRange> possible_range(const Game& game, const std::string& place) {
    if (place == "dungeon") {
        return DepthRange{1, game.branches().front().most_levels};
    }
    if (place == "mines") {
        return DepthRange{landmark_range(game, "mines").first + 1, landmark_range(game, "mines-end").second};
    }
    if (place == "gehennom") {
        return DepthRange{landmark_range(game, "valley").first, landmark_range(game, "sanctum").second};
    }
    if (std::ranges::count(landmarks(), place, &Landmark::key) == 0) {
        return std::nullopt;
    }

    const auto [first, last] = landmark_range(game, place);
    const auto branch = std::ranges::find(game.branches(), landmark_named(place).name, &DungeonBranch::name);
    if (branch == game.branches().end()) {
        return DepthRange{first, place == "wizard-tower" ? last + 2 : last};
    }
    return branch->upward ? DepthRange{first - branch->most_levels, last - 1}
                          : DepthRange{first, last + branch->most_levels - 1};
}

std::string place_key(const Given& given) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> places_of_branches{{
        {"gehennom", "gehennom"},
        {"the gnomish mines", "mines"},
        {"sokoban", "sokoban"},
        {"the quest", "quest"},
        {"fort ludios", "ludios"},
        {"vlad's tower", "vlad-tower"},
    }};
    if (!given.typed("place")) {
        if (!given.her().plane().empty()) {
            return given.her().plane();
        }
        if (is_on_the_planes(given.her())) {
            Given::refuse("place", tr("say which Plane you are on: earth, air, fire, water or astral"));
        }
        if (const std::string_view here = special_level_here(given); !here.empty()) {
            return std::string(here);
        }
        for (const auto& [branch, key] : places_of_branches) {
            if (given.her().branch() == branch) {
                return std::string(key);
            }
        }
        if (given.question().hero && given.her().depth() > given.her().game().branches().front().most_levels) {
            return "gehennom";
        }
    }
    return given.text("place");
}

} // namespace

Parameter dungeon_place_parameter() {
    std::vector<std::string> keys;
    keys.reserve(named_places.size());
    for (const NamedPlace& place : named_places) {
        keys.emplace_back(place.key);
    }
    return parameter::choice("place", tr("Place"), keys);
}

DungeonPlace dungeon_place_of(const Game& game, const Given& given) {
    const std::string place = place_key(given);
    const int depth = given.her().depth();
    if (const auto range = possible_range(game, place); range && (depth < range->first || depth > range->second)) {
        Given::refuse("depth", tr("the place '%1' lies at a depth from %2 to %3")
                                   .arg(place)
                                   .arg(std::to_string(range->first))
                                   .arg(std::to_string(range->second)));
    }
    return {std::ranges::find(named_places, place, &NamedPlace::key)->region, depth, place};
}

std::string_view special_level_here(const Given& given) {
    const auto& hero = given.question().hero;
    return hero && !given.typed("depth") ? noted_level_here(*hero) : "";
}

bool level_forbids_teleporting(const Given& given) {
    const auto& hero = given.question().hero;
    return hero && !given.typed("depth") && noted_level_forbids_teleporting(*hero);
}

std::optional<int> noted_sanctum(const Given& given) {
    const auto& hero = given.question().hero;
    if (!hero) {
        return std::nullopt;
    }
    const std::optional<int> gateway = noted_depth(*hero, "vibrating-square");
    return gateway ? *gateway + 1 : noted_depth(*hero, "sanctum");
}

std::vector<Supposition> place_suppositions(const Answer& /*answer*/, const Given& given) {
    constexpr int shallowest_fork = 3;
    const Character& her = given.her();
    if (given.typed("place") || !her.branch().empty() || her.depth() < shallowest_fork ||
        !special_level_here(given).empty()) {
        return {};
    }
    return {{"place", place_key(given) == "gehennom" ? tr("you are on an ordinary level of Gehennom")
                                                     : tr("you are on an ordinary level of the Dungeons of Doom")}};
}

} // namespace farlook::rules
