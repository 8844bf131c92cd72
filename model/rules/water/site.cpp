#include "model/rules/water/site.h"

#include "model/mechanics/whereabouts.h"

namespace farlook::setting {
constexpr Setting<bool> has_walls_of_water{"water-site/has-walls-of-water"};
} // namespace farlook::setting

namespace farlook::rules {

Site checked_site(const Game& game, std::string terrain, std::string place) {
    Site site{std::move(terrain), std::move(place)};
    if (site.on_plane_of_water() && !site.is("water")) {
        Given::refuse("terrain", tr("the Plane of Water has no %1; use the terrain 'water'").arg(site.terrain));
    }
    if (site.is("water") && !site.on_plane_of_water() &&
        (site.place != "ordinary" || !game[setting::has_walls_of_water])) {
        Given::refuse("terrain",
                      tr("%1 has no 'water' terrain there; use 'moat' or 'pool', or the place 'plane-of-water'")
                          .arg(game.name()));
    }
    return site;
}

bool may_be_on_plane_of_water(std::string_view branch, std::string_view plane) {
    return plane == "water" || (plane.empty() && branch == the_planes);
}

std::string given_place(const Given& given) {
    const Character& her = given.her();
    const bool is_other_terrain = her.plane().empty() && given.typed("terrain") && !given.is("terrain", "water");
    return !given.typed("place") && may_be_on_plane_of_water(her.branch(), her.plane()) && !is_other_terrain
               ? "plane-of-water"
               : given.text("place");
}

Site given_site(const Game& game, const Given& given) {
    std::string place = given_place(given);
    const bool implied = place == "plane-of-water" && !given.typed("terrain");
    return checked_site(game, implied ? "water" : given.text("terrain"), std::move(place));
}

Parameter terrain_parameter(std::vector<std::string> terrains) {
    return parameter::choice("terrain", tr("Terrain"), std::move(terrains))
        .explained(tr("The square's real type: Medusa's sea and Juiblex's swamp are moat"));
}

Parameter place_parameter() {
    return parameter::choice("place", tr("Place"), {"ordinary", "medusa", "juiblex", "plane-of-water"});
}

std::vector<std::string> all_terrains() {
    return {"pool", "moat", "water", "ice-over-pool", "ice-over-moat", "lava", "fountain"};
}

bool is_hero_form(const Species& species) {
    return !species.has(Trait::NoPolymorph) || species.has(Trait::Were);
}

} // namespace farlook::rules
