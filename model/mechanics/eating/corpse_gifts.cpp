#include "model/mechanics/eating/corpse_gifts.h"

#include "model/mechanics/eating/corpses.h"
#include "model/mechanics/eating/digestion.h"
#include "model/mechanics/striking/monster_kinds.h"

#include <algorithm>

namespace farlook {

std::optional<Distribution<std::string>> corpse_gifts(const Game& game, const Species& species) {
    if (game.support("eat-corpse") == Support::Unsupported) {
        return std::nullopt;
    }
    Distribution<std::string> gifts;
    if (find_edible_remains(game, species.name) == nullptr || is_rider(species)) {
        return gifts;
    }
    const Digestion digestion(Character(game, {}), species);
    Budget budget;
    Dice dice(budget);
    const auto meal = [&] {
        MealEffects effects;
        std::vector<std::string> gained{std::string(digestion.finish(dice, effects))};
        for (const char* event :
             {"gained-level", "gained-strength", "gained-intelligence", "polymorphed", "lycanthropy"}) {
            if (std::count(effects.names.begin(), effects.names.end(), event) > 0) {
                gained.emplace_back(event);
            }
        }
        return gained;
    };
    for (const auto& [gained, chance] : dice.explore(meal)) {
        for (const std::string& gift : gained) {
            gifts[gift] += chance;
        }
    }
    gifts.erase("none");
    return gifts;
}

} // namespace farlook
