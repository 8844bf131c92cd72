#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/materials.h"
#include "model/mechanics/reading/recital.h"
#include "model/mechanics/rolls.h"
#include "model/mechanics/scrolls/summoning.h"
#include "model/mechanics/teleport.h"
#include "model/mechanics/whereabouts.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> blessed_teleport_is_controlled{"read-scroll/blessed-teleport-is-controlled"};
} // namespace farlook::setting

namespace farlook {
namespace {

void teleport_to_level(Recital& on) {
    const Character& her = on.her;
    const Why why{tr("You cannot leave the level this way"), "read-scroll/level-teleport"};
    if (her.carried("Amulet of Yendor") != nullptr || her.branch() == "sokoban" || is_on_the_planes(her) ||
        her.branch() == "fort ludios") {
        on.dice.note(why);
        return;
    }
    const bool chooses =
        controls_teleport(her) &&
        (!on.confused() || luck_roll_below(on.dice, on.game(), 5, her.luck(), 1,
                                           {tr("Though confused, you get the level that you ask for"), why.source}));
    if (chooses) {
        on.dice.assume(tr("If you are asked for a level, you name the one below."));
    }
    on.dice.assume(tr("The deepest level that it can take you to is level %1.").arg(on.scroll.bottom));
    const int depth = chooses ? her.depth() + 1 : roll_destination(on.dice, her.depth(), on.scroll.bottom);
    on.result.add(ScrollEffect::LevelTeleported, depth != her.depth());
    // The Quest has a top of its own, which a paste does not tell.
    on.result.new_depth = depth != her.depth() && her.branch() != "the quest" ? depth : 0;
}

} // namespace

void scroll_of_teleportation(Recital& on) {
    if (on.confused() || on.cursed()) {
        teleport_to_level(on);
    } else if (teleport_works(on.dice, on.her, on.scroll.no_teleport)) {
        const bool blessing_controls =
            on.blessed() && !on.her.is_stunned() && on.game()[setting::blessed_teleport_is_controlled];
        on.dice.assume(tr("Teleporting works on this level."));
        on.result.add(blessing_controls || controls_teleport(on.her) ? ScrollEffect::ChoosesDestination
                                                                     : ScrollEffect::Teleported);
    }
}

void scroll_of_genocide(Recital& on) {
    const std::string_view source = "read-scroll/genocide";
    if (on.cursed()) {
        on.result.add(ScrollEffect::Summoned);
        on.result.monsters = monsters_sent_in(on.dice);
    } else if (on.blessed() || !on.confused()) {
        on.dice.assume(tr("You name monsters that are neither your role, your race nor your form."));
        on.result.add(ScrollEffect::Genocide);
    } else if (on.her.form() != nullptr) {
        on.dice.note({tr("Confused, you wipe out your own kind, and live only as long as your form lasts"), source});
        on.result.add(ScrollEffect::Doomed);
    } else {
        on.dice.note({tr("Confused, you wipe out your own kind, which no amulet undoes"), source});
        on.result.fate.hit_points = 0;
        on.result.fate.end = Fate::End::Died;
    }
}

void scroll_of_punishment(Recital& on) {
    if (on.confused() || on.blessed()) {
        on.dice.say("You feel guilty.");
        return;
    }
    const bool slips_off = on.her.form() != nullptr && is_intangible(*on.her.form()) && !on.her.is(Condition::Punished);
    on.dice.say("You are being punished for your misbehavior!", "punished");
    on.result.add(ScrollEffect::Punished, !slips_off);
}

void scroll_of_earth(Recital& on) {
    const Character& her = on.her;
    const Why why{tr("Damage from what falls on you"), "read-scroll/earth"};
    if (!on.scroll.rocks_can_fall) {
        on.dice.note({tr("Nothing falls on the Rogue level, or on any Plane but that of Earth"), why.source});
        return;
    }
    on.dice.assume(tr("You are not on the Rogue level. What falls beside you is not counted."));
    on.result.add(ScrollEffect::LostLuck, her.branch() == "sokoban");
    if (on.blessed() || her.has(Property::Phasing) || her.form_has(Trait::Phases) || her.form_has(Trait::Amorphous) ||
        her.form_has(Trait::Unsolid)) {
        on.dice.note({tr("Nothing hits you"), why.source});
        return;
    }
    const Possession* helmet = on.cursed() ? nullptr : her.worn(Slot::Helmet);
    const bool shielded = helmet != nullptr && is_hard_helmet(on.game(), *helmet->kind);
    const int damage = on.dice.merge(why, [&] {
        const int stones =
            on.confused() ? on.dice.uniform(2, 6, {tr("Rocks that fall in place of a boulder"), why.source}) : 1;
        const int full = stones * on.dice.uniform(1, on.confused() ? 3 : 20, why);
        return shielded ? std::min(full, 2) : full;
    });
    on.result.add(ScrollEffect::Hurt);
    hurt(on.dice, her, on.result.fate, after_half_physical(her, damage));
}

} // namespace farlook
