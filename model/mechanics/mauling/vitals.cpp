#include "model/mechanics/mauling/handlers.h"

#include "model/mechanics/fate.h"
#include "model/mechanics/harm/level_drain.h"
#include "model/mechanics/mauling/settings.h"
#include "model/mechanics/striking/weapon_kinds.h"

#include <algorithm>

namespace farlook {
namespace {

void lose_brain(Assault& assault) {
    const Character& her = assault.her();
    Dice& dice = assault.dice;
    Health& health = assault.health;
    if (!her.wears("dunce cap") &&
        her.own_attribute(Attribute::Intelligence) + health.change(Attribute::Intelligence) <= 3) {
        dice.note({tr("With Intelligence 3 a bite kills, and kills again if your life is saved"), "mauling/brain"});
        dice.say("Your last thought fades away.", "died");
        health.fate.hit_points = 0;
        health.fate.end = Fate::End::Died;
        return;
    }
    change_attribute(her, health, Attribute::Intelligence,
                     -dice.uniform(1, 2, {tr("Intelligence lost"), "mauling/brain"}));
    assault.got.add(Affliction::IntelligenceDrained, health.change(Attribute::Intelligence) < 0);
    assault.footing.tentacles_rest =
        assault.game()[setting::tentacles_tire] &&
        dice.at_least_once(2, 1, 5, {tr("It takes spells or skills, and stops feeding"), "mauling/brain"});
}

bool is_undressed(const Character& her) {
    const Possession* weapon = her.weapon();
    const bool armed = weapon != nullptr && (is_weapon(*weapon->kind) || !her.game()[setting::nurse_minds_weapons]);
    return !armed && std::ranges::none_of(her.pack(), [](const Possession& item) {
        return item.worn && item.kind->item_class == ItemClass::Armor;
    });
}

bool nurse_raises_maximum(Dice& dice, const Character& her) {
    const Why why{tr("Your maximum rises by 1"), "mauling/heal"};
    return dice.merge(why, [&] {
        return dice.one_in(7, why) &&
               (her.form() != nullptr ||
                her.maximum_hit_points() < 5 * her.level() + dice.total(2 * her.level(), 10, why));
    });
}

} // namespace

Wound drain_life(Assault& assault) {
    if (!resists_level_drain(assault.her()) && assault.gets_through() &&
        assault.dice.one_in(3, {tr("It drains a level"), "mauling/drain"})) {
        drain_level(assault.dice, assault.her(), assault.health);
        assault.got.add(Affliction::LevelDrained, assault.health.levels_lost > 0);
    }
    return Wound::Full;
}

Wound eat_brain(Assault& assault) {
    const Character& her = assault.her();
    if (weapon_defends(her, DamageKind::DrainIntelligence) || her.form_has(Trait::Headless)) {
        assault.footing.tentacles_rest = assault.game()[setting::tentacles_tire];
        return Wound::Full;
    }
    const Possession* helmet = her.worn(Slot::Helmet);
    if (slips_off(assault, helmet) ||
        (helmet != nullptr && assault.dice.chance(7, 8, {tr("Your helmet blocks it"), "mauling/brain"}))) {
        return Wound::Full;
    }
    const int damage = halved_by(her, Property::HalfPhysicalDamage, roll_attack_dice(assault));
    assault.hurt(damage);
    const bool bodiless = (her.form_is("ghost") || her.form_is("shade")) && assault.game()[setting::brain_needs_body];
    if (!assault.health.fate.over() && !bodiless) {
        lose_brain(assault);
    }
    if (assault.game()[setting::brain_bite_twice]) {
        assault.hurt(soften(assault, damage));
    }
    return Wound::None;
}

void suffer_touch_of_death(Assault& assault) {
    if (!assault.game()[setting::death_touch_wounds]) {
        die(assault.dice, assault.her(), assault.health.fate);
    } else if (assault.her().form() != nullptr) {
        assault.hurt(assault.health.fate.hit_points);
    } else {
        assault.hurt(50 + assault.dice.total(8, 6, {tr("It takes 50 hit points and this many more"), "mauling/death"}));
    }
}

Wound touch_of_death(Assault& assault) {
    if (assault.her().form_has(Trait::Undead)) {
        if (!assault.game()[setting::death_touch_wounds]) {
            return Wound::Full;
        }
        assault.hurt(soften(assault, (roll_attack_dice(assault) + 1) / 2));
        return Wound::None;
    }
    enum class Touch { Deadly, Drains, Fails };
    const Touch result = assault.dice.pick<Touch>({{3, Touch::Deadly, tr("the touch of death")},
                                                   {12, Touch::Drains, tr("it drains your life force")},
                                                   {5, Touch::Fails, tr("it does not work")}},
                                                  {tr("What its touch does"), "mauling/death"});
    if (result == Touch::Deadly && !assault.her().has(Property::MagicResistance)) {
        suffer_touch_of_death(assault);
        return Wound::None;
    }
    return result == Touch::Fails ? Wound::None : Wound::Full;
}

Wound nurse(Assault& assault) {
    const Character& her = assault.her();
    if (assault.it.cancelled()) {
        return Wound::Full;
    }
    if (!is_undressed(her)) {
        return her.role_is("healer") ? Wound::None : Wound::Full;
    }
    int& hit_points = assault.health.fate.hit_points;
    const int maximum = her.maximum_hit_points() + (nurse_raises_maximum(assault.dice, her) ? 1 : 0);
    hit_points = std::min(hit_points + assault.dice.uniform(1, 7, {tr("Hit points healed"), "mauling/heal"}), maximum);
    assault.got.add(Affliction::Healed, hit_points > her.hit_points());
    return Wound::None;
}

Wound teleport_her(Assault& assault) {
    const Character& her = assault.her();
    if (!assault.gets_through()) {
        return Wound::Full;
    }
    const bool stays = her.carried("Amulet of Yendor") != nullptr &&
                       assault.dice.one_in(3, {tr("The Amulet holds you in place"), "mauling/teleport"});
    assault.got.add(Affliction::Teleported, !stays);
    if (!assault.game()[setting::teleport_spares]) {
        return Wound::Full;
    }
    assault.dice.note({tr("A blow that teleports you is cut down so as not to kill"), "mauling/teleport"});
    int& hit_points = assault.health.fate.hit_points;
    const bool halves = her.has(Property::HalfPhysicalDamage);
    int damage = roll_attack_dice(assault);
    if ((halves ? (damage - 1) / 2 : damage) >= hit_points) {
        damage = std::max((hit_points - 1) * (halves ? 2 : 1), 1);
        hit_points = std::max(hit_points, 2);
    }
    assault.hurt(soften(assault, damage));
    return Wound::None;
}

Wound polymorph_her(Assault& assault) {
    const Character& her = assault.her();
    assault.dice.note({{}, "mauling/polymorph"});
    const int damage = roll_attack_dice(assault);
    if (halved_by(her, Property::HalfPhysicalDamage, damage) >= assault.health.fate.hit_points ||
        !assault.gets_through()) {
        assault.hurt(soften(assault, damage));
    } else if (!her.has(Property::MagicResistance) && !her.has(Property::Unchanging)) {
        assault.got.add(Affliction::Polymorphed);
        assault.footing.over = true;
    }
    return Wound::None;
}

} // namespace farlook
