#include "model/mechanics/teleport.h"
#include "model/mechanics/traps/encounter.h"
#include "model/mechanics/whereabouts.h"

namespace farlook::setting {
constexpr Setting<bool> level_teleporter_confuses{"traps/level-teleporter-confuses"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool resists_teleporter(const TrapEncounter& on, std::string_view source) {
    const bool resists = on.her.has(Property::MagicResistance) || is_on_the_planes(on.her);
    on.dice.note({resists ? tr("You only feel a wrenching sensation") : Phrase(), source});
    return resists;
}

} // namespace

void teleportation_trap(TrapEncounter& on) {
    if (!resists_teleporter(on, "traps/teleport") && teleport_works(on.dice, on.her, on.trap.no_teleport)) {
        on.result.add(controls_teleport(on.her) ? TrapEffect::AskedWhere : TrapEffect::Teleported);
    }
}

void level_teleporter(TrapEncounter& on) {
    const Character& her = on.her;
    if (resists_teleporter(on, "traps/level-teleport")) {
        return;
    }
    on.result.add(TrapEffect::Confused,
                  on.game()[setting::level_teleporter_confuses] && !her.has(Property::TeleportControl));
    if (her.carried("Amulet of Yendor") != nullptr || on.in_sokoban()) {
        on.dice.note({tr("You cannot leave the level this way"), "traps/level-teleport"});
    } else if (controls_teleport(her)) {
        on.result.add(TrapEffect::AskedWhere);
    } else if (her.branch() != "fort ludios") {
        on.result.levels = roll_destination(on.dice, her.depth(), on.trap.bottom) - her.depth();
        on.result.add(TrapEffect::Teleported, on.result.levels != 0);
    }
}

} // namespace farlook
