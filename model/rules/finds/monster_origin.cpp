#include "model/rules/finds/monster_origin.h"

#include "model/mechanics/difficulty.h"
#include "model/mechanics/whereabouts.h"
#include "model/rules/finds/dungeon_place.h"
#include "model/text/errors.h"

#include <map>

namespace farlook::setting {
constexpr Setting<bool> branches_are_aligned{"monster-generation/branches-have-an-alignment"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

Alignment alignment_of_place(const Game& game, const std::string& place) {
    if (place == "oracle" || place == "medusa") {
        return place == "oracle" ? Alignment::Neutral : Alignment::Chaotic;
    }
    if (!game[setting::branches_are_aligned]) {
        return Alignment::None;
    }
    if (place.starts_with("mine")) {
        return Alignment::Lawful;
    }
    return place == "sokoban" ? Alignment::Neutral : place == "vlad-tower" ? Alignment::Chaotic : Alignment::None;
}

MonsterOrigin::Temperature temperature_of_place(const DungeonPlace& place, bool cold) {
    using enum MonsterOrigin::Temperature;
    if (cold && place.key != "gehennom") {
        Given::refuse("cold", tr("only an ordinary level of Gehennom can be cold; try place=gehennom"));
    }
    const bool hellish =
        place.region == DungeonPlace::Region::Gehennom && place.key != "valley" && place.key != "juiblex";
    return cold ? Cold : hellish || place.key == "fire" ? Hot : Mild;
}

MonsterOrigin::Plane plane_of_place(const std::string& place) {
    using enum MonsterOrigin::Plane;
    const std::map<std::string, MonsterOrigin::Plane> planes{
        {"earth", Earth}, {"air", Air}, {"fire", Fire}, {"water", Water}};
    return planes.contains(place) ? planes.at(place) : None;
}

int difficulty_of_place(const Given& given, const DungeonPlace& place) {
    const Character& her = given.her();
    const int sanctum =
        (given.typed("sanctum") ? std::nullopt : noted_sanctum(given)).value_or(given.integer("sanctum"));
    if (place.key == "astral" || plane_of_place(place.key) != MonsterOrigin::Plane::None) {
        return difficulty_at(her, sanctum + her.level() / 2);
    }
    if (place.key == "vlad-tower" && given.integer("floor") > 3) {
        Given::refuse("floor", tr("Vlad's Tower has 3 floors"));
    }
    if (her.carried("Amulet of Yendor") != nullptr) {
        return difficulty_at(her, std::max(sanctum, place.depth));
    }
    const bool upward = place.key == "sokoban" || place.key == "vlad-tower";
    return difficulty_at(her, place.depth, upward ? given.integer("floor") : 0);
}

} // namespace

std::vector<Parameter> monster_origin_parameters() {
    return {dungeon_place_parameter(),
            parameter::depth(),
            parameter::experience_level(),
            parameter::integer("floor", tr("Floor of Sokoban or Vlad's Tower"), 1, 4, 1).folded(),
            parameter::role().folded(),
            parameter::carrying().folded(),
            parameter::integer("sanctum", tr("Depth of the Sanctum"), shallowest_sanctum, deepest_sanctum, 49).folded(),
            parameter::wearing().folded(),
            parameter::text("genocided", tr("Genocided species")).folded(),
            parameter::flag("cold", tr("A cold level of Gehennom")).folded()};
}

MonsterOrigin monster_origin_of(const Game& game, const Given& given) {
    const DungeonPlace place = dungeon_place_of(game, given);
    MonsterOrigin origin;
    origin.difficulty = difficulty_of_place(given, place);
    origin.experience_level = given.her().level();
    origin.alignment = alignment_of_place(game, place.key);
    origin.temperature = temperature_of_place(place, given.flag("cold"));
    origin.plane = plane_of_place(place.key);
    origin.gehennom = place.region == DungeonPlace::Region::Gehennom;
    origin.rogue_level = place.key == "rogue";
    origin.sokoban = place.key == "sokoban";
    origin.quest = place.key == "quest" ? &given.her().role() : nullptr;
    for (const std::string& name : given.list("genocided")) {
        try {
            origin.genocided.insert(game.monster(name).name);
        } catch (const BadInput& error) {
            Given::refuse("genocided", error.phrase());
        }
    }
    return origin;
}

} // namespace farlook::rules
