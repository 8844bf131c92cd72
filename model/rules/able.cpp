#include "model/rules/able.h"

#include "model/mechanics/fixtures/floor.h"
#include "model/mechanics/hands.h"
#include "model/mechanics/kicking.h"
#include "model/mechanics/load.h"
#include "model/mechanics/religion/troubles.h"
#include "model/mechanics/whereabouts.h"
#include "model/question/given.h"

#include <algorithm>
#include <array>

namespace farlook::setting {
constexpr Setting<bool> hug_keeps_from_floor{"engrave/a-hug-keeps-her-from-the-floor"};
constexpr Setting<bool> drinking_needs_reach{"quaff-fountain/needs-reach"};
constexpr Setting<bool> throwing_needs_hands{"throw-missile/needs-hands"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

void check_not_hugged(const Character& her) {
    if (her.is(Condition::Held) && her.game()[setting::hug_keeps_from_floor]) {
        Given::refuse("conditions", tr("the floor cannot be reached from a hug or from inside a monster, and "
                                       "Farlook does not know what holds you"));
    }
}

} // namespace

void check_not_overtaxed(const Character& her) {
    if (encumbrance_of(her) >= Encumbrance::Overtaxed) {
        Given::cannot(tr("you are carrying too much"));
    }
}

const Character& able_to_act(const Given& given) {
    check_not_overtaxed(given.her());
    return given.her();
}

void check_reaches_floor(const Character& her) {
    check_not_hugged(her);
    if (reaches_floor(her)) {
        return;
    }
    if (her.has(Property::Levitation)) {
        Given::cannot(tr("you are levitating"));
    }
    Given::cannot(her.skill("riding") ? tr("you ride too poorly to reach the floor")
                                      : tr("without Basic skill you ride too poorly to reach the floor; if you have "
                                           "it, paste your #enhance list too"));
}

void check_reaches_door(const Character& her) {
    if (her.is(Condition::Trapped)) {
        Given::refuse("conditions",
                      tr("no door can be reached from a pit, and Farlook does not know which trap holds you"));
    }
}

void check_has_time(const Character& her) {
    if (const std::optional<Trouble> trouble = deadly_trouble(her)) {
        Given::refuse("conditions",
                      tr("%1 may kill you before this is over; cure that first").arg(trouble_name(*trouble)));
    }
}

void check_has_hands(const Character& her) {
    if (her.form_has(Trait::NoHands)) {
        Given::cannot(tr("your form has no hands"));
    }
}

void check_able_to_wield(const Character& her, const Item& item) {
    check_has_hands(her);
    if (her.form() != nullptr && her.form()->size == Size::Tiny) {
        Given::cannot(tr("you are too small to hold anything"));
    }
    if (item.kind->has(ItemFlag::TwoHanded) && curse_in_the_way(her, Slot::Shield) != nullptr) {
        Given::cannot(tr("it needs both hands, and your shield is cursed"));
    }
}

void check_able_to_use_container(const Character& her) {
    check_not_overtaxed(her);
    check_has_hands(her);
    if (!has_free_hand(her)) {
        Given::cannot(tr("you have no free hand"));
    }
}

void check_safe_from_thaw(const Character& her) {
    if (her.is(Condition::OnIce) && !her.is_airborne() && !her.has(Property::WaterWalking)) {
        Given::refuse("conditions", tr("fire melts the ice under you, and you may drown; ask enter-water"));
    }
}

void check_able_to_kick(const Character& her) {
    if (const Phrase bar = bar_to_kicking(her); !bar.empty()) {
        Given::cannot(bar);
    }
    if (her.has(Property::Levitation)) {
        Given::cannot(tr("you are levitating"));
    }
    if (her.is_confused() || her.is_stunned()) {
        Given::refuse("conditions", tr("confused or stunned, you may kick a wall or a bystander instead, and Farlook "
                                       "does not know what is around you"));
    }
}

void check_able_to_chat(const Character& her) {
    if ((her.form() != nullptr && her.form()->sound == Sound::Silent) || is_strangled(her) ||
        her.is(Condition::Submerged)) {
        Given::cannot(tr("you cannot speak"));
    }
    if (her.is(Condition::Deaf)) {
        Given::cannot(tr("you are deaf, and would not hear the answer"));
    }
}

void check_able_to_drink(const Character& her) {
    if (is_strangled(her)) {
        Given::cannot(tr("you are being strangled, and cannot drink"));
    }
}

void check_able_to_eat(const Character& her) {
    if (is_strangled(her)) {
        Given::cannot(tr("you are being strangled, and cannot eat"));
    }
    check_not_overtaxed(her);
}

void check_able_to_engrave(const Character& her, const Item& stylus) {
    check_has_hands(her);
    if (her.form() != nullptr && her.form()->size == Size::Tiny) {
        Given::cannot(tr("you are too small to hold anything"));
    }
    check_not_overtaxed(her);
    check_not_hugged(her);
    if (her.is(Condition::Submerged) || her.is(Condition::InLava) || is_on_a_floorless_plane(her)) {
        Given::cannot(tr("there is no floor to write on"));
    }
    if (!has_free_hand(her) && !stylus.wielded && !stylus.worn) {
        Given::cannot(tr("you have no free hand"));
    }
    if (stylus.worn && stylus.kind->slot == Slot::Eyes) {
        Given::cannot(tr("you are wearing it over your eyes"));
    }
}

void check_not_floating_above(const Character& her, const Phrase& fixture) {
    if (her.has(Property::Levitation)) {
        Given::cannot(tr("you are floating high above %1").arg(fixture));
    }
}

void check_able_to_drink_from(const Character& her, const Phrase& fixture) {
    check_not_floating_above(her, fixture);
    if (her.game()[setting::drinking_needs_reach]) {
        check_reaches_floor(her);
    }
    check_able_to_drink(her);
}

void check_able_to_throw(const Character& her) {
    if (her.form_has(Trait::CannotPickUp) ||
        (her.form_has(Trait::NoHands) && her.game()[setting::throwing_needs_hands])) {
        Given::cannot(tr("your form cannot throw"));
    }
    check_not_overtaxed(her);
}

} // namespace farlook::rules
