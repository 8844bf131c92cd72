#include "model/mechanics/religion/offering.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace setting {
constexpr Setting<bool> any_old_corpse_is_worthless{"sacrifice/any-old-corpse-is-worthless"};
constexpr Setting<bool> chaos_prizes_wraiths{"sacrifice/chaos-prizes-wraiths"};
constexpr Setting<bool> first_gift_may_be_unaligned{"sacrifice/first-gift-may-be-unaligned"};
} // namespace setting

bool is_her_race(const Character& her, const Species& species) {
    return species.traits.has_named(Term<Trait>::named(lower_case(her.race().name)));
}

Offering weigh_offering(const Character& her, const Species& species, int age, Alignment altar) {
    constexpr int oldest_fresh = 50;
    const Game& game = her.game();
    if (!species.difficulty) {
        throw Unsupported(tr("Farlook does not know the difficulty of %1 in %2").arg(species.name).arg(game.name()));
    }
    const bool fresh = age <= oldest_fresh || species.name == "acid blob";
    const int value = fresh ? *species.difficulty + 1 : 0;
    if (!fresh && game[setting::any_old_corpse_is_worthless]) {
        return {};
    }
    if (species.has(Trait::Undead)) {
        const bool prized =
            her.alignment() != Alignment::Chaotic || (species.name == "wraith" && game[setting::chaos_prizes_wraiths]);
        return {value + (prized ? 1 : 0)};
    }
    if (species.symbol != 'u' || !species.has(Trait::LikesGems)) {
        return {value};
    }
    const Alignment unicorn = species.alignment > 0   ? Alignment::Lawful
                              : species.alignment < 0 ? Alignment::Chaotic
                                                      : Alignment::Neutral;
    if (unicorn == altar) {
        return {-1};
    }
    if (altar == her.alignment()) {
        return {value + 3, 5};
    }
    return unicorn == her.alignment() ? Offering{1, 0, true} : Offering{value + 3};
}

bool gift_is_left(const Character& her, int value, int gifts) {
    const Game& game = her.game();
    const std::vector<const Artifact*> own = her.artifacts();
    return std::any_of(game.artifacts().begin(), game.artifacts().end(), [&](const Artifact& artifact) {
        const bool aligned =
            artifact.alignment == her.alignment() ||
            (artifact.alignment == Alignment::Unaligned && (gifts > 0 || game[setting::first_gift_may_be_unaligned]));
        return aligned && !artifact.has(ArtifactFlag::NotRandom) &&
               std::find(own.begin(), own.end(), &artifact) == own.end() &&
               (artifact.race.empty() ||
                !her.race().hostile_kinds.has_named(Term<Trait>::named(lower_case(artifact.race)))) &&
               (artifact.gift_value.value_or(0) <= value || her.role_is(artifact.role));
    });
}

} // namespace farlook
