#include "model/mechanics/religion/offering.h"

#include "model/mechanics/striking/monster_kinds.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> any_old_corpse_is_worthless{"sacrifice/any-old-corpse-is-worthless"};
constexpr Setting<bool> chaos_prizes_wraiths{"sacrifice/chaos-prizes-wraiths"};

} // namespace farlook::setting

namespace farlook {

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
    if (!is_unicorn(species)) {
        return {value};
    }
    const Alignment unicorn = alignment_of(species);
    if (unicorn == altar) {
        return {-1};
    }
    if (altar == her.alignment()) {
        return {value + 3, 5};
    }
    return unicorn == her.alignment() ? Offering{1, 0, true} : Offering{value + 3};
}

} // namespace farlook
