#include "model/mechanics/generation/monster_odds.h"

#include "model/mechanics/generation/monster_classes.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <array>
#include <cstdlib>

namespace farlook::setting {
constexpr Setting<bool> temperature_draws_monsters{"monster-generation/temperature-counts"};
constexpr Setting<bool> sokoban_redraws_giants{"monster-generation/sokoban-redraws-boulder-throwers"};
/// Each is "ROLE,SPECIES,CLASS,SPECIES,CLASS": the commoner enemy and then the rarer. A species may be "none".
constexpr Setting<Words> quest_enemies{"monster-generation/quest-enemies"};
} // namespace farlook::setting

namespace farlook {
namespace {

using SpeciesOdds = Distribution<const Species*>;

void mix_in(SpeciesOdds& odds, const SpeciesOdds& part, const Fraction& share) {
    for (const auto& [species, chance] : part) {
        odds[species] += chance * share;
    }
}

Fraction take_out(SpeciesOdds& odds, const Species* species) {
    const auto node = odds.extract(species);
    return node ? node.mapped() : Fraction(0);
}

bool suits_plane(const Species& species, MonsterOrigin::Plane plane) {
    using enum MonsterOrigin::Plane;
    if (plane != None && species.symbol == 'E') {
        constexpr std::array<std::string_view, 5> natives{"", "earth elemental", "air elemental", "fire elemental",
                                                          "water elemental"};
        return species.name == natives[static_cast<std::size_t>(plane)];
    }
    if (plane == Air) {
        // Lights fly, and no ghost is ever random.
        return (species.has(Trait::Flies) && species.symbol != 't') || species.has(Trait::Amorphous) ||
               species.symbol == 'e' || species.symbol == 'v';
    }
    return (plane != Water || species.has(Trait::Swims)) && (plane != Fire || species.resists(Resistance::Fire));
}

bool suits_place(const Species& species, const MonsterOrigin& origin) {
    if (origin.gehennom ? species.alignment > 0 || species.has(Generation::NotInGehennom)
                        : species.has(Generation::OnlyInGehennom)) {
        return false;
    }
    if (origin.rogue_level && (species.symbol < 'A' || species.symbol > 'Z')) {
        return false;
    }
    const int difficulty = difficulty_of(species);
    return difficulty >= origin.difficulty / 6 && difficulty <= (origin.difficulty + origin.experience_level) / 2 &&
           suits_plane(species, origin.plane);
}

int weight_for_alignment(const Species& species, Alignment place) {
    switch (place) {
    case Alignment::Lawful:
        return (20 + species.alignment) / 8;
    case Alignment::Neutral:
        return (20 - std::abs(species.alignment)) / 4;
    case Alignment::Chaotic:
        return (20 - species.alignment) / 8;
    default:
        return 0;
    }
}

int weight_for_temperature(const Game& game, const Species& species, MonsterOrigin::Temperature temperature) {
    using enum MonsterOrigin::Temperature;
    const bool at_home =
        temperature != Mild && species.resists(temperature == Hot ? Resistance::Fire : Resistance::Cold);
    return at_home && game[setting::temperature_draws_monsters] ? 3 : 0;
}

SpeciesOdds odds_by_difficulty(const Game& game, const MonsterOrigin& origin) {
    SpeciesOdds odds;
    int total = 0;
    for (const Species& species : ordinary_species(game)) {
        if (!can_be_random(species, origin) || !suits_place(species, origin)) {
            continue;
        }
        const int weight = species.frequency + weight_for_alignment(species, origin.alignment) +
                           weight_for_temperature(game, species, origin.temperature);
        if (weight > 0) {
            odds[&species] = weight;
            total += weight;
        }
    }
    for (auto& [species, chance] : odds) {
        chance /= total;
    }
    return total > 0 ? odds : SpeciesOdds{{nullptr, Fraction(1)}};
}

SpeciesOdds odds_of_enemy(const Game& game, const MonsterOrigin& origin, const std::string& name, char symbol) {
    if (name == "none" || origin.genocided.contains(name)) {
        return class_member_odds(game, origin, symbol);
    }
    SpeciesOdds odds{{&game.monster(name), fraction(4, 5)}};
    mix_in(odds, class_member_odds(game, origin, symbol), fraction(1, 5));
    return odds;
}

/// Null stands for a pick that is left to the ordinary way.
SpeciesOdds odds_on_quest(const Game& game, const MonsterOrigin& origin) {
    for (const std::string& entry : game[setting::quest_enemies]) {
        const std::vector<std::string> fields = split(entry, ',');
        if (fields.at(0) == origin.quest->name) {
            SpeciesOdds enemies;
            mix_in(enemies, odds_of_enemy(game, origin, fields.at(1), fields.at(2).at(0)), fraction(4, 5));
            mix_in(enemies, odds_of_enemy(game, origin, fields.at(3), fields.at(4).at(0)), fraction(1, 5));
            SpeciesOdds odds{{nullptr, fraction(1, 7)}};
            mix_in(odds, enemies, fraction(6, 7));
            return odds;
        }
    }
    throw Unsupported(tr("Farlook does not know the enemies on the Quest of the %1").arg(origin.quest->name));
}

} // namespace

Distribution<const Species*> monster_odds(const Game& game, const MonsterOrigin& origin) {
    const SpeciesOdds ordinary = odds_by_difficulty(game, origin);
    SpeciesOdds odds = ordinary;
    Fraction drawn_again = 0;
    if (origin.quest != nullptr) {
        odds = odds_on_quest(game, origin);
        drawn_again = take_out(odds, nullptr);
    } else if (origin.sokoban && game[setting::sokoban_redraws_giants]) {
        for (const auto& [species, chance] : ordinary) {
            if (species != nullptr && species->has(Trait::ThrowsRocks)) {
                drawn_again += take_out(odds, species);
            }
        }
    }
    mix_in(odds, ordinary, drawn_again);
    return odds;
}

} // namespace farlook
