#include "model/threats/habits.h"

#include "model/mechanics/stride.h"
#include "model/mechanics/striking/monster_kinds.h"

namespace farlook::threats {
namespace setting {
constexpr Setting<bool> uniques_ignore_elbereth{"elbereth/unique-monsters-ignore-it"};
} // namespace setting

Fraction mean_speed(const Character& her) {
    const Stride stride(her);
    Budget budget;
    Dice dice(budget);
    Fraction mean;
    for (const auto& [points, chance] : dice.explore([&] { return stride.roll(dice); })) {
        mean += chance * points;
    }
    return mean;
}

bool fears_elbereth(const Game& game, const Species& species) {
    const bool is_heavenly = species.name == "Angel" || (species.has(Trait::Minion) && species.alignment > 0);
    return species.symbol != '@' && species.name != "minotaur" && !is_heavenly && !is_rider(species) &&
           !(species.has(Generation::Unique) && game[setting::uniques_ignore_elbereth]);
}

} // namespace farlook::threats
