#include "model/rules/survival/corpse_gifts.h"

#include "model/rules/survival/corpses.h"
#include "model/rules/survival/digestion.h"

#include <algorithm>

namespace farlook::rules {

std::optional<Distribution<std::string>> corpse_gifts(const Game& game, const Species& species) {
    if (game.support("eat-corpse") == Support::Unsupported) {
        return std::nullopt;
    }
    Distribution<std::string> gifts;
    if (find_edible_remains(game, species.name) == nullptr || is_one_of_the_riders(species)) {
        return gifts;
    }
    const Digestion digestion(Character(game, {}), species);
    Budget budget;
    Dice dice(budget);
    const auto meal = [&] {
        Outcome outcome;
        std::vector<std::string> gained{std::string(digestion.finish(dice, outcome))};
        for (const char* event :
             {"gained-level", "gained-strength", "gained-intelligence", "polymorphed", "lycanthropy"}) {
            if (std::count(outcome.events.begin(), outcome.events.end(), event) > 0) {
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

} // namespace farlook::rules
