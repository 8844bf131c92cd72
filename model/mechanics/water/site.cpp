#include "model/mechanics/water/site.h"

namespace farlook::setting {
constexpr Setting<std::string> lava_name{"water-site/lava-name"};
constexpr Setting<std::string> plane_name{"water-site/plane-name"};
constexpr Setting<std::string> medusa_name{"water-site/medusa-name"};
} // namespace farlook::setting

namespace farlook {

std::string Site::name(const Game& game) const {
    if (is("lava")) {
        return game[setting::lava_name];
    }
    if (is("pool")) {
        return "pool of water";
    }
    if (is("water")) {
        return on_plane_of_water() ? game[setting::plane_name] : "wall of water";
    }
    if (place == "medusa") {
        return game[setting::medusa_name];
    }
    return place == "juiblex" ? "swamp" : "moat";
}

} // namespace farlook
