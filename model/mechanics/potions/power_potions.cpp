#include "model/mechanics/materials.h"
#include "model/mechanics/potions/drink.h"
#include "model/mechanics/whereabouts.h"

namespace farlook::setting {
constexpr Setting<bool> blessed_sight_seldom_lasts{"potions/blessed-invisibility-and-sight-seldom-last"};
constexpr Setting<bool> cursed_invisibility_strips{"potions/cursed-invisibility-strips-the-intrinsic"};
constexpr Setting<bool> speed_lasts{"potions/speed-gives-the-intrinsic"};
constexpr Setting<bool> detection_lasts_long{"potions/monster-detection-lasts-long"};
constexpr Setting<Words> planes_without_ceiling{"potions/planes-without-a-ceiling"};
constexpr Setting<bool> cursed_levitation_is_a_jolt{"potions/cursed-levitation-is-one-jolt"};
} // namespace farlook::setting

namespace farlook {
namespace {

/// In her body and not from her gear.
bool has_of_herself(const Character& her, Property property) {
    return her.has_intrinsic(property) || her.has_from_form(property);
}

void hit_the_ceiling(Drink& drink) {
    const bool jolt = drink.game()[setting::cursed_levitation_is_a_jolt];
    if (drink.game().lists(setting::planes_without_ceiling, drink.her.plane())) {
        drink.dice.note(drink.why(tr("This plane has no ceiling to hit")));
        return;
    }
    if (is_on_an_unnamed_plane(drink.her)) {
        drink.dice.assume(tr("This plane has a ceiling, as the Plane of Earth does."));
    }
    drink.dice.say("You hit your head on the ceiling.");
    const Possession* helmet = drink.her.worn(Slot::Helmet);
    int sides = 10;
    if (helmet != nullptr) {
        sides = !jolt ? 1 : (is_hard_helmet(drink.game(), *helmet->kind) ? 3 : 6);
    }
    drink.injure(drink.dice.uniform(1, sides, drink.why(tr("Damage from the ceiling"))));
}

} // namespace

void drink_invisibility(Drink& drink) {
    const bool seldom = drink.game()[setting::blessed_sight_seldom_lasts];
    if (drink.potion.blessed() &&
        (!seldom || drink.dice.one_in(has_of_herself(drink.her, Property::Invisibility) ? 15 : 30,
                                      drink.why(tr("It lasts for good"))))) {
        drink.bestow(Property::Invisibility);
    } else if (seldom) {
        drink.result.add(PotionEffect::Invisible);
        drink.result.turns = 100 + drink.dice.total(6 - 3 * drink.sign(), 100, drink.why(tr("Turns beyond 100")));
    } else {
        drink.last(PotionEffect::Invisible, 31, 15);
    }
    if (drink.potion.cursed()) {
        drink.dice.say("For some reason, you feel your presence is known.", "aggravated");
        drink.result.add(PotionEffect::Aggravated);
        if (drink.game()[setting::cursed_invisibility_strips] && drink.her.has_intrinsic(Property::Invisibility)) {
            drink.result.add(PotionEffect::LostInvisibility);
        }
    }
}

void drink_see_invisible(Drink& drink) {
    if (!drink.potion.cursed()) {
        drink.cure(Condition::Blind);
    }
    const auto lasts_for_good = [&] {
        const int odds = 10 - (has_of_herself(drink.her, Property::Invisibility) ? 3 : 0) -
                         (has_of_herself(drink.her, Property::SeeInvisible) ? 6 : 0);
        return drink.dice.one_in(odds, drink.why(tr("It lasts for good")));
    };
    if (drink.potion.blessed() && (!drink.game()[setting::blessed_sight_seldom_lasts] || lasts_for_good())) {
        drink.bestow(Property::SeeInvisible);
    } else {
        drink.last(PotionEffect::SeeInvisible, 750, 100);
    }
}

void drink_speed(Drink& drink) {
    if (!drink.potion.cursed() && drink.her.is(Condition::WoundedLegs) && !drink.her.is(Condition::Riding)) {
        drink.dice.note(drink.why(tr("It mends your legs, and does no more")));
        drink.cure(Condition::WoundedLegs);
        return;
    }
    drink.last(PotionEffect::VeryFast, 100 + 60 * drink.sign(), 10);
    if (!drink.potion.cursed() && drink.game()[setting::speed_lasts]) {
        drink.bestow(Property::Speed);
    }
}

void drink_levitation(Drink& drink) {
    const bool jolt = drink.game()[setting::cursed_levitation_is_a_jolt];
    const bool grounded = !drink.her.has(Property::Levitation);
    if (jolt && grounded) {
        drink.result.add(PotionEffect::Levitating);
        drink.result.turns = 1;
    }
    if (drink.potion.cursed() && (jolt || grounded)) {
        hit_the_ceiling(drink);
    }
    if (drink.potion.blessed()) {
        drink.last(PotionEffect::Levitating, 250, 50);
    } else if (!drink.potion.cursed() || !jolt) {
        drink.last(PotionEffect::Levitating, 10, 140);
    }
}

void drink_monster_detection(Drink& drink) {
    if (drink.potion.blessed()) {
        const bool longer = drink.game()[setting::detection_lasts_long];
        drink.last(PotionEffect::MonstersDetected, longer ? 100 : 21, longer ? 100 : 40);
        return;
    }
    drink.result.add(PotionEffect::Sensed);
    if (drink.potion.cursed()) {
        drink.result.add(PotionEffect::WokeSleepers);
    }
}

void drink_object_detection(Drink& drink) {
    drink.result.add(PotionEffect::Sensed);
}

} // namespace farlook
