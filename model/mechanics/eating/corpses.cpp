#include "model/mechanics/eating/corpses.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<int> age_of_an_undeads_corpse{"eat-corpse/age-of-an-undeads-corpse"};
} // namespace farlook::setting

namespace farlook {

bool is_species_among(const Species& species, std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), species.name) != names.end();
}

bool leaves_glob(const Game& game, const Species& species) {
    return species.symbol == 'P' && game.find_item("glob of " + species.name) != nullptr;
}

const Species* find_edible_remains(const Game& game, std::string_view name) {
    for (const Species& species : game.monsters()) {
        if (species.name == name && (!species.has(Generation::NoCorpse) || leaves_glob(game, species))) {
            return &species;
        }
    }
    return nullptr;
}

std::string name_in_life(const Species& species) {
    if (species.symbol == 'V' && !species.has(Generation::Unique)) {
        return "human";
    }
    const bool risen = species.name.ends_with(" zombie") || species.name.ends_with(" mummy");
    return risen ? species.name.substr(0, species.name.rfind(' ')) : species.name;
}

int age_at_death(const Game& game, const Species& slain) {
    return name_in_life(slain) != slain.name ? game[setting::age_of_an_undeads_corpse] : 0;
}

} // namespace farlook
