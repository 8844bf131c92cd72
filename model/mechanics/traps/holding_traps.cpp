#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/traps/disarming.h"
#include "model/mechanics/traps/encounter.h"

#include <algorithm>
#include <array>

namespace farlook::setting {
constexpr Setting<bool> bear_trap_wounds{"traps/bear-trap-wounds"};
constexpr Setting<bool> web_spares_flames{"traps/web-spares-flames-and-cubes"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool slips_through_web(const Game& game, const Species& form) {
    constexpr std::array<std::string_view, 3> destroyers{"flaming sphere", "salamander", "gelatinous cube"};
    return is_intangible(form) ||
           (game[setting::web_spares_flames] && std::ranges::find(destroyers, form.name) != destroyers.end());
}

} // namespace

void bear_trap(TrapEncounter& on) {
    const Species* form = on.her.form();
    if (form != nullptr && (is_intangible(*form) || static_cast<Size>(form->size) <= Size::Small)) {
        on.dice.note({tr("It cannot hold your form"), "traps/bear"});
        return;
    }
    on.hold(on.dice.uniform(4, 7, {tr("How firmly it holds you"), "traps/bear"}));
    if (on.game()[setting::bear_trap_wounds] && !on.her.is(Condition::Riding) && !is_iron_shod(on.her)) {
        on.result.add(TrapEffect::WoundedLeg);
        on.injure(on.dice.total(2, 4, {tr("Damage from its jaws"), "traps/bear"}));
    }
}

void web(TrapEncounter& on) {
    struct Struggle {
        int below_strength;
        int least;
        int most;
    };
    constexpr std::array<Struggle, 7> struggles{{{4, 6, 11},
                                                 {6, 4, 9},
                                                 {9, 4, 7},
                                                 {12, 2, 5},
                                                 {15, 2, 3},
                                                 {18, 1, 2},
                                                 {Strength::shown(18, 51).steps(), 1, 1}}};
    if (spins_webs(on.her) || (on.her.form() != nullptr && slips_through_web(on.game(), *on.her.form()))) {
        on.dice.note({tr("It cannot hold your form"), "traps/web"});
        return;
    }
    for (const Struggle& struggle : struggles) {
        if (on.her.strength().steps() < struggle.below_strength) {
            on.hold(on.dice.uniform(struggle.least, struggle.most, {tr("How firmly it holds you"), "traps/web"}));
            return;
        }
    }
    on.dice.note({tr("You are strong enough to tear through it"), "traps/web"});
}

} // namespace farlook
