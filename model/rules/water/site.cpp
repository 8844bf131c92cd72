#include "model/rules/water/site.h"

namespace farlook::rules {

Site Site::checked(const Game& game, std::string terrain, std::string place) {
    Site site{std::move(terrain), std::move(place)};
    if (site.on_plane_of_water() && !site.is("water")) {
        Given::refuse("terrain", "the Plane of Water has no " + site.terrain + "; use the terrain 'water'");
    }
    if (site.is("water") && !site.on_plane_of_water() &&
        (site.place != "ordinary" || !game.flag("water-site/has-walls-of-water"))) {
        Given::refuse("terrain", game.name() + " has no 'water' terrain there; use 'moat' or 'pool', or the place "
                                               "'plane-of-water'");
    }
    return site;
}

Site Site::from(const Game& game, const Given& given) {
    return checked(game, given.text("terrain"), given.text("place"));
}

std::string Site::name(const Game& game) const {
    if (is("lava")) {
        return game.word("water-site/lava-name");
    }
    if (is("pool")) {
        return "pool of water";
    }
    if (is("water")) {
        return on_plane_of_water() ? game.word("water-site/plane-name") : "wall of water";
    }
    if (place == "medusa") {
        return game.word("water-site/medusa-name");
    }
    return place == "juiblex" ? "swamp" : "moat";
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
