#include "model/mechanics/mauling/intrinsic_theft.h"

#include <array>

namespace farlook {

std::span<const StealableIntrinsic> stealable_intrinsics() {
    static constexpr std::array<StealableIntrinsic, 11> intrinsics{{
        {Property::FireResistance, "fire-resistance", "You feel warmer."},
        {Property::Teleportitis, "teleportitis", "You feel less jumpy."},
        {Property::PoisonResistance, "poison-resistance", "You feel a little sick!"},
        {Property::Telepathy, "telepathy", "Your senses fail!"},
        {Property::ColdResistance, "cold-resistance", "You feel cooler."},
        {Property::Invisibility, "invisibility", "You feel paranoid."},
        {Property::SeeInvisible, "see-invisible", "You thought you saw something!"},
        {Property::Speed, "speed", "You feel slower."},
        {Property::Stealth, "stealth", "You feel clumsy."},
        {Property::Protection, "protection", "You feel vulnerable."},
        {Property::AggravateMonster, "aggravate-monster", "You feel less attractive."},
    }};
    return intrinsics;
}

bool chuckles(Dice& dice, const Assailant& it) {
    if (!it.hour.night && it.foe.is("gremlin")) {
        dice.note({tr("A gremlin steals only at night"), "gremlin-theft/rule"});
        return false;
    }
    if (it.cancelled()) {
        dice.note({tr("A cancelled gremlin steals nothing"), "gremlin-theft/steal"});
        return false;
    }
    return dice.one_in(10, {tr("It tries to steal"), "gremlin-theft/steal"});
}

const StealableIntrinsic* pick_intrinsic(Dice& dice, const Character& her) {
    // It starts at a random place in its list, and takes the first from there on that she has.
    std::vector<Option<const StealableIntrinsic*>> losses;
    long starts = 0;
    for (const StealableIntrinsic& intrinsic : stealable_intrinsics()) {
        ++starts;
        if (her.has_intrinsic(intrinsic.property) ||
            (intrinsic.property == Property::Protection && her.protection() > 0)) {
            losses.push_back({starts, &intrinsic, std::string(spelling(intrinsic.property))});
            starts = 0;
        }
    }
    if (starts != 0) {
        losses.push_back({starts, nullptr, tr("nothing")});
    }
    return dice.pick(losses, {tr("What it takes"), "gremlin-theft/choice"});
}

Wound steal_intrinsic(Assault& assault) {
    assault.dice.note({{}, "mauling/gremlin"});
    if (assault.it.only_wounds || !chuckles(assault.dice, assault.it)) {
        return Wound::Full;
    }
    if (assault.her().form_is("clay golem")) {
        assault.destroy_form();
        return Wound::None;
    }
    assault.got.add(Affliction::IntrinsicStolen, pick_intrinsic(assault.dice, assault.her()) != nullptr);
    return Wound::Full;
}

} // namespace farlook
