#include "model/mechanics/water/plunge.h"

#include "model/mechanics/teleport.h"
#include "model/mechanics/water/teleporting.h"
#include "model/text/errors.h"

#include <array>

namespace farlook::setting {
constexpr Setting<bool> solid_water_stops_flight{"enter-water/solid-water-stops-flight"};
constexpr Setting<bool> fall_names_the_water{"enter-water/fall-names-the-water"};
} // namespace farlook::setting

namespace farlook {
namespace {

void announce_fall(Dice& dice, const Character& her, const Site& site) {
    if (her.is_airborne() || her.has(Property::WaterWalking)) {
        dice.note({tr("This water has no surface to stay above"), "enter-water/no-surface"});
    }
    const std::string water = her.game()[setting::fall_names_the_water] ? site.name(her.game()) : "water";
    dice.say((site.is("water") ? "You plunge into the " : "You fall into the ") + water +
             (lives_in_water(her) ? "." : "!"));
    if (!her.has(Property::Swimming) && !site.is("water")) {
        dice.say(her.is_hallucinating() ? "You sink like the Titanic." : "You sink like a rock.");
    }
}

bool teleports_out(Dice& dice, const Character& her, const Plunge& plunge, Encumbrance encumbrance) {
    if (!her.has(Property::Teleportitis) || her.is(Condition::Asleep) || her.is(Condition::Unconscious)) {
        return false;
    }
    return dice.merge({tr("You teleport out"), "enter-water/teleport"}, [&] {
        if (!her.has(Property::TeleportControl) &&
            !dice.chance(her.luck() + 2, 3, {tr("Luck lets you try to teleport"), "enter-water/teleport"})) {
            return false;
        }
        dice.say("You attempt a teleport spell.");
        if (plunge.site.forbids_teleporting() || branch_forbids_teleporting(her)) {
            dice.note({tr("The level forbids teleporting"), "enter-water/no-teleport"});
            dice.say("The attempted teleport spell fails.");
            return false;
        }
        return teleports_at_will(dice, her, encumbrance, plunge.nutrition);
    });
}

bool can_crawl(Dice& dice, const Character& her, const Plunge& plunge) {
    if (!plunge.has_shore) {
        dice.note({tr("There is no free land to crawl to"), "enter-water/shore"});
        return false;
    }
    if ((her.form() != nullptr && her.form()->speed == 0) || her.is(Condition::Paralyzed) ||
        her.is(Condition::Unconscious)) {
        dice.note({tr("You cannot move"), "enter-water/immobile"});
        return false;
    }
    return true;
}

Plunged sink_in_water(Dice& dice, const Character& her, const Plunge& plunge) {
    const Struggle struggle(dice, her);
    if (teleports_out(dice, her, plunge, struggle.encumbrance())) {
        return {Plunged::End::Teleported};
    }
    Plunged plunged{Plunged::End::CrawledOut};
    if (can_crawl(dice, her, plunge)) {
        dice.say("You try to crawl out of the water.");
        if (plunge.site.on_plane_of_water()) {
            dice.note({tr("Weight does not matter on the Plane of Water"), "enter-water/weightless"});
        } else {
            plunged.struggle = struggle.shed(dice, plunge.count_drops);
        }
        if (plunged.struggle.light_enough) {
            dice.say("Pheew!  That was close.", "crawled-out");
            return plunged;
        }
        dice.say("But in vain.");
    }
    dice.say("You drown.", her.has(Property::LifeSaving) ? "life-saved" : "drowned");
    Fate fate(her);
    die(dice, her, fate);
    plunged.end = fate.end == Fate::End::Died ? Plunged::End::Drowned : Plunged::End::LifeSaved;
    return plunged;
}

} // namespace

bool stays_above_water(const Character& her, const Site& site) {
    if (site.is("water")) {
        return her.is_airborne() && !her.game()[setting::solid_water_stops_flight];
    }
    return her.is_airborne() || her.has(Property::WaterWalking);
}

bool lives_in_water(const Character& her) {
    return her.breathes_water() || her.has(Property::Swimming);
}

void require_on_foot(const Character& her) {
    if (her.is(Condition::Riding)) {
        throw Unsupported(tr("Farlook does not know what becomes of a rider here; ask as if you had dismounted"));
    }
}

std::string_view Plunged::event() const {
    constexpr std::array words{"stayed-above", "underwater-safe", "teleported", "crawled-out", "life-saved", "drowned"};
    return words.at(static_cast<std::size_t>(end));
}

int worst_rust_in_water(const Character& her) {
    return her.form_is("iron golem") ? after_half_physical(her, 12) : 0;
}

Plunged fall_into_water(Dice& dice, const Character& her, const Plunge& plunge) {
    if (!her.is_airborne()) {
        require_on_foot(her);
    }
    if (stays_above_water(her, plunge.site)) {
        dice.note({tr("Levitation, flight or water walking keeps you above the water"), "enter-water/above"});
        return {};
    }
    announce_fall(dice, her, plunge.site);
    if (const int rust = worst_rust_in_water(her); rust > 0 && her.hit_points() <= rust) {
        throw Unsupported(
            tr("rust may destroy your iron golem form under water, and Farlook does not know how you would fare then"));
    }
    if (!lives_in_water(her)) {
        return sink_in_water(dice, her, plunge);
    }
    dice.note({tr("You can swim or do without air"), "enter-water/breathe"});
    if (her.breathes_water()) {
        dice.say("But you aren't drowning.", "underwater-safe");
    }
    return {Plunged::End::SafeUnderwater};
}

} // namespace farlook
