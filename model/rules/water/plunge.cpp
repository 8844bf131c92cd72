#include "model/rules/water/plunge.h"

#include "model/rules/common/water_damage.h"
#include "model/rules/water/shedding.h"

#include <algorithm>

namespace farlook::rules {
namespace {

long pack_weight(const std::vector<Swimmer::Slot>& pack) {
    long weight = 0;
    for (const Swimmer::Slot& slot : pack) {
        weight += slot.weight;
    }
    return weight;
}

std::string drowning_killer(const Game& game, const Site& site) {
    if (!game.flag("enter-water/killer-names-the-water")) {
        return site.is("pool") || site.place == "medusa" ? "pool of water" : "moat";
    }
    const std::string name = site.name(game);
    return name == "water" ? "deep water" : name;
}

} // namespace

bool stays_above_water(const Game& game, const Abilities& abilities, const Site& site) {
    if (site.is("water")) {
        return abilities.is_airborne() && !game.flag("enter-water/solid-water-stops-flight");
    }
    return abilities.is_airborne() || abilities.has(Property::WaterWalking);
}

bool lives_in_water(const Abilities& abilities) {
    return abilities.breathes_water() || abilities.has(Property::Swimming);
}

bool die_unless_saved(Dice& dice, const Abilities& abilities, std::string_view death, Outcome& outcome) {
    if (abilities.has(Property::LifeSaving)) {
        dice.note({tr("The amulet of life saving undoes the death"), "water-site/life-saving"});
        dice.say("But wait...  Your medallion begins to glow!", "life-saved");
        outcome.happen("life-saved");
        return false;
    }
    outcome.happen(death);
    return true;
}

Plunge::Plunge(const Game& game, Swimmer swimmer, Surroundings surroundings, bool count_drops)
    : game_(&game), swimmer_(std::move(swimmer)), surroundings_(std::move(surroundings)), count_drops_(count_drops) {
    const Item* gloves = swimmer_.abilities.worn(Slot::Gloves);
    if (gloves != nullptr && gloves->is("gauntlets of power")) {
        swimmer_.strength = 25;
    }
    const Species* form = swimmer_.abilities.form();
    capacity_ = carrying_capacity(game, swimmer_.strength, swimmer_.constitution, form, swimmer_.wounded_legs);
    for (const auto& [item, weight] : swimmer_.pack) {
        if (item.wielded && item.artifact != nullptr && item.artifact->name == "Ogresmasher" &&
            game.flag("load/ogresmasher-gives-constitution")) {
            capacity_ = carrying_capacity(game, swimmer_.strength, 25, form, swimmer_.wounded_legs);
            capacity_may_fall_ = can_be_shed(item);
        }
    }
}

long Plunge::climbing_limit() const {
    return swimmer_.punished || capacity_ <= 1 ? capacity_ : capacity_ + (capacity_ - 1) / 2;
}

Outcome Plunge::operator()(Dice& dice) const {
    const Abilities& abilities = swimmer_.abilities;
    Outcome outcome;
    if (stays_above_water(*game_, abilities, surroundings_.site)) {
        dice.note({tr("Levitation, flight or water walking keeps you above the water"), "enter-water/above"});
        outcome.happen("stayed-above");
    } else {
        announce_fall(dice);
        if (lives_in_water(abilities)) {
            dice.note({tr("You can swim or do without air"), "enter-water/breathe"});
            if (abilities.breathes_water()) {
                dice.say("But you aren't drowning.", "underwater-safe");
            }
            outcome.happen("underwater-safe");
        } else if (const auto pack = soaked_pack(dice); teleports(dice, pack_weight(pack))) {
            outcome.happen("teleported");
        } else if (!crawls_out(dice, pack, outcome)) {
            drown(dice, outcome);
        }
    }
    const bool dropped =
        std::find(outcome.events.begin(), outcome.events.end(), "dropped-gear") != outcome.events.end();
    if (count_drops_ && !dropped) {
        outcome.set("items-dropped", 0);
    }
    return outcome;
}

void Plunge::announce_fall(Dice& dice) const {
    const Abilities& abilities = swimmer_.abilities;
    const Site& site = surroundings_.site;
    if (abilities.is_airborne() || abilities.has(Property::WaterWalking)) {
        dice.note({tr("This water has no surface to stay above"), "enter-water/no-surface"});
    }
    const std::string water = game_->flag("enter-water/fall-names-the-water") ? site.name(*game_) : "water";
    dice.say((site.is("water") ? "You plunge into the " : "You fall into the ") + water +
             (lives_in_water(abilities) ? "." : "!"));
    if (!abilities.has(Property::Swimming) && !site.is("water")) {
        dice.say("You sink like a rock.");
    }
}

std::vector<Swimmer::Slot> Plunge::soaked_pack(Dice& dice) const {
    if (pack_weight(swimmer_.pack) <= climbing_limit()) {
        return swimmer_.pack;
    }
    // Acid that explodes lightens the load before the struggle begins.
    std::vector<Swimmer::Slot> left;
    for (const Swimmer::Slot& slot : swimmer_.pack) {
        const auto explodes = [&] {
            return wet(dice, *game_, slot.item, {.luck = swimmer_.luck}).harm == WaterHarm::Destroyed;
        };
        if (!slot.item.is("potion of acid") ||
            !dice.merge({tr("Acid explodes in water"), "water-damage/acid"}, explodes)) {
            left.push_back(slot);
        }
    }
    return left;
}

bool Plunge::teleports(Dice& dice, long load) const {
    const Abilities& abilities = swimmer_.abilities;
    if (!abilities.has(Property::Teleportitis)) {
        return false;
    }
    return dice.merge({tr("You teleport out"), "enter-water/teleport"}, [&] {
        if (!abilities.has(Property::TeleportControl) &&
            !dice.chance(swimmer_.luck + 2, 3, {tr("Luck lets you try to teleport"), "enter-water/teleport"})) {
            return false;
        }
        dice.say("You attempt a teleport spell.");
        if (!can_teleport(dice, load)) {
            return false;
        }
        const auto is_amulet = [](const Swimmer::Slot& slot) { return slot.item.is("Amulet of Yendor"); };
        if (std::any_of(swimmer_.pack.begin(), swimmer_.pack.end(), is_amulet) &&
            dice.one_in(3, {tr("The Amulet of Yendor stops the teleport"), "enter-water/amulet"})) {
            dice.say("You feel disoriented for a moment.");
            return false;
        }
        return true;
    });
}

bool Plunge::can_teleport(Dice& dice, long load) const {
    const auto fail = [&](const Why& why, std::string_view message) {
        dice.note(why);
        dice.say(message);
        return false;
    };
    if (surroundings_.no_teleport || surroundings_.site.forbids_teleporting()) {
        return fail({tr("The level forbids teleporting"), "enter-water/no-teleport"},
                    "The attempted teleport spell fails.");
    }
    const int level = swimmer_.wizard ? 8 : 12;
    if (swimmer_.experience_level < level && !swimmer_.abilities.form_has(Trait::Teleports)) {
        return fail({tr("Teleporting at will needs experience level %1").arg(level), "enter-water/at-will"},
                    "You are not able to teleport at will.");
    }
    if (const int strength = game_->number("enter-water/teleport-strength"); swimmer_.strength < strength) {
        return fail({tr("Teleporting needs Strength %1").arg(strength), "enter-water/strength"},
                    "You lack the strength to teleport.");
    }
    if (const int energy = game_->number("enter-water/teleport-energy"); swimmer_.energy < energy) {
        return fail({tr("Teleporting needs %1 power").arg(energy), "enter-water/energy"},
                    "You lack the energy to teleport.");
    }
    if (load > capacity_ && (capacity_ <= 1 || 2 * (load - capacity_) >= 3 * capacity_)) {
        return fail({tr("An overtaxed hero cannot teleport"), "enter-water/overtaxed"},
                    "Your concentration falters from carrying so much.");
    }
    return true;
}

bool Plunge::crawls_out(Dice& dice, const std::vector<Swimmer::Slot>& pack, Outcome& outcome) const {
    const Species* form = swimmer_.abilities.form();
    if (!surroundings_.has_shore) {
        dice.note({tr("There is no free land to crawl to"), "enter-water/shore"});
        return false;
    }
    if (form != nullptr && form->speed == 0) {
        dice.note({tr("This form cannot move"), "enter-water/immobile"});
        return false;
    }
    dice.say("You try to crawl out of the water.");
    if (surroundings_.site.on_plane_of_water()) {
        dice.note({tr("Weight does not matter on the Plane of Water"), "enter-water/weightless"});
    } else if (!sheds_enough(dice, pack, outcome)) {
        dice.say("But in vain.");
        return false;
    }
    dice.say("Pheew!  That was close.", "crawled-out");
    outcome.happen("crawled-out");
    return true;
}

bool Plunge::sheds_enough(Dice& dice, const std::vector<Swimmer::Slot>& pack, Outcome& outcome) const {
    const long load = pack_weight(pack);
    const long limit = climbing_limit();
    dice.note({tr("You carry a weight of %1 and can climb out with %2").arg(load).arg(limit), "enter-water/load"});
    if (load <= limit) {
        return true;
    }
    if (capacity_may_fall_) {
        Given::refuse("carrying", "dropping the wielded Ogresmasher would lower Constitution in mid-struggle, which "
                                  "Farlook does not model; ask with it unwielded");
    }
    std::vector<Burden> burdens;
    long fixed = 0;
    long purse = 0;
    long droppable = 0;
    bool has_purse = false;
    for (const auto& [item, weight] : pack) {
        if (item.kind->item_class == ItemClass::Coin && game_->flag("enter-water/gold-goes-last")) {
            purse += weight;
            has_purse = true;
            continue;
        }
        burdens.push_back({weight, can_be_shed(item)});
        fixed += burdens.back().droppable ? 0 : weight;
        droppable += burdens.back().droppable ? 1 : 0;
    }
    dice.note({tr("What cannot be dropped in time weighs %1").arg(fixed), "enter-water/undroppable"});
    if (droppable == 0 && !has_purse) {
        return false;
    }
    dice.say("You dump some of your gear to lose weight...", "dropped-gear");
    outcome.happen("dropped-gear");
    if (!count_drops_) {
        return fixed <= limit;
    }
    if (fixed + purse > limit) {
        outcome.set("items-dropped", droppable + (has_purse ? 1 : 0));
    } else {
        outcome.set("items-dropped",
                    dice.draw({tr("Slots dropped at random until the load is light enough"), "enter-water/drop"},
                              [&] { return slots_shed(burdens, load - limit, dice.budget()); }));
    }
    return fixed <= limit;
}

void Plunge::drown(Dice& dice, Outcome& outcome) const {
    dice.say("You drown.", swimmer_.abilities.has(Property::LifeSaving) ? "life-saved" : "drowned");
    if (die_unless_saved(dice, swimmer_.abilities, "drowned", outcome)) {
        dice.note({{}, "enter-water/killer"});
        outcome.set("killer", drowning_killer(*game_, surroundings_.site));
    }
}

} // namespace farlook::rules
