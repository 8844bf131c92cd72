#include "model/rules/survival/corpses.h"

#include <algorithm>

namespace farlook::rules {

bool is_species_among(const Species& species, std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), species.name) != names.end();
}

bool is_one_of_the_riders(const Species& species) {
    return species.sound == Sound::Rider;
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

} // namespace farlook::rules
