#include "model/mechanics/mauling/handlers.h"

#include "model/mechanics/fate.h"
#include "model/mechanics/harm/defences.h"
#include "model/mechanics/harm/level_drain.h"
#include "model/mechanics/mauling/settings.h"
#include "model/text/errors.h"

#include <algorithm>

namespace farlook {
namespace {

bool is_of_the_other_sex(Assault& assault) {
    const Character& her = assault.her();
    const Monster& foe = assault.it.foe;
    if (her.form() != nullptr && (her.form_has(Trait::Neuter) || !her.form_has(Trait::Humanoid))) {
        return false;
    }
    const auto is_female = [](bool female, bool male, bool otherwise) { return female || (!male && otherwise); };
    if (!foe.gender && !foe.has(Trait::Female) && !foe.has(Trait::Male)) {
        assault.dice.assume(tr("It is as likely to be male as female. If you know, give its sex."));
        return assault.dice.one_in(2, {tr("It is of the other sex"), "mauling/seduce"});
    }
    return is_female(foe.has(Trait::Female), foe.has(Trait::Male), foe.gender == Gender::Female) !=
           is_female(her.form_has(Trait::Female), her.form_has(Trait::Male), her.gender() == Gender::Female);
}

bool is_unresponsive(const Character& her) {
    return her.is(Condition::Asleep) || her.is(Condition::Unconscious) ||
           (her.is(Condition::Paralyzed) && her.game()[setting::paralysis_dismays]);
}

void check_seduction(const Character& her) {
    const Possession* weapon = her.weapon();
    if (is_petrifying_corpse(weapon)) {
        throw Unsupported(tr("Farlook does not know the odds of a seduction while you wield that corpse. It may take "
                             "off your gloves, which turns you to stone"));
    }
    if (std::ranges::any_of(her.pack(), [](const Item& item) { return item.is("ring of adornment"); })) {
        throw Unsupported(tr("Farlook does not know the odds of a seduction while you have a ring of "
                             "adornment, which the demon may take or put on you"));
    }
}

/// Only these pieces can bear on what follows.
Character undressed(Dice& dice, Character her) {
    for (const Slot slot : {Slot::Cloak, Slot::Suit, Slot::Shield, Slot::Helmet}) {
        const Possession* piece = her.worn(slot);
        if (piece == nullptr || (slot == Slot::Suit && her.worn(Slot::Cloak) != nullptr) ||
            (!her.is(Condition::Deaf) &&
             dice.chance(her.charisma(), 20,
                         {tr("It asks, and you keep on your %1").arg(piece->kind->name), "mauling/seduce"}))) {
            continue;
        }
        her = her.with([&](CharacterSheet& sheet) {
            for (Possession& item : sheet.pack) {
                item.worn = item.worn && item.kind->slot != slot;
            }
        });
    }
    return her;
}

void consort(Assault& assault, const Character& her) {
    Dice& dice = assault.dice;
    const Why why{tr("Which of its five effects it has"), "mauling/seduce"};
    const int charm = std::min(her.charisma() + her.intelligence(), her.game()[setting::most_charm]);
    const bool bad = dice.chance(34 - charm, 35, {tr("It enjoys it more than you do"), why.source});
    enum class Effect : unsigned char { Level, HitPoints, Other };
    const auto effect = dice.pick<Effect>({{1, Effect::Level, tr("on your level")},
                                           {1, Effect::HitPoints, tr("on your hit points")},
                                           {3, Effect::Other, tr("on your energy, Constitution or Wisdom")}},
                                          why);
    if (bad && effect == Effect::Level) {
        assault.got.add(Affliction::LevelDrained, drain_level(dice, her, assault.health));
    } else if (bad && effect == Effect::HitPoints) {
        const int damage = dice.uniform(6, 15, {tr("Exhaustion"), why.source});
        assault.hurt(halved_by(her, Property::HalfPhysicalDamage, damage));
    } else if (!bad) {
        assault.got.add(Affliction::Healed, effect == Effect::Level || (effect == Effect::HitPoints &&
                                                                        her.hit_points() < her.maximum_hit_points()));
    }
    assault.got.add(Affliction::StolenFrom,
                    !assault.health.fate.over() && her.gold() > 0 && !her.form_is("leprechaun") &&
                        !dice.chance(her.charisma(), 20, {tr("You refuse to pay"), why.source}));
}

} // namespace

Wound seduce(Assault& assault) {
    assault.dice.note({{}, "mauling/seduce"});
    if (assault.it.cancelled() || is_unresponsive(assault.her()) || !is_of_the_other_sex(assault)) {
        return Wound::Full;
    }
    check_seduction(assault.her());
    assault.dice.assume(tr("You say no whenever it asks, and it has not just seduced you."));
    assault.got.add(Affliction::Seduced);
    assault.footing.over = true;
    const Character her = undressed(assault.dice, assault.her());
    if (her.worn(Slot::Cloak) == nullptr && her.worn(Slot::Suit) == nullptr) {
        consort(assault, her);
    }
    return Wound::None;
}

} // namespace farlook
