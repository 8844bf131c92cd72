#include "model/mechanics/potions/drink.h"

namespace farlook::setting {
constexpr Setting<bool> healing_is_steadier{"potions/healing-trades-two-dice-for-their-most"};
constexpr Setting<bool> healing_mends_legs{"potions/healing-mends-legs"};
constexpr Setting<bool> restoring_returns_levels{"potions/restore-ability-returns-levels"};
} // namespace farlook::setting

namespace farlook {
namespace {

int roll_healing(Drink& drink, int sides) {
    const int fixed_dice = drink.game()[setting::healing_is_steadier] ? 2 : 0;
    return fixed_dice * sides +
           drink.dice.total(6 + 2 * drink.sign() - fixed_dice, sides, drink.why(tr("The dice of healing")));
}

/// Healing that would pass her maximum raises it by `bonus`.
void heal_up(Drink& drink, int points, int bonus) {
    Health& health = drink.result.health;
    const int maximum = maximum_hit_points(drink.her, health);
    health.fate.hit_points += points;
    if (health.fate.hit_points > maximum) {
        health.fate.hit_points = maximum + bonus;
        set_maximum_hit_points(drink.her, health, maximum + bonus);
    }
    if (health.fate.hit_points > drink.her.hit_points()) {
        drink.result.add(PotionEffect::Healed);
    }
}

void heal_senses(Drink& drink) {
    drink.cure(Condition::Blind);
    if (drink.game()[setting::healing_cures_more]) {
        drink.cure(Condition::Deaf);
    }
}

void heal_sickness(Drink& drink) {
    drink.cure(Condition::Ill);
    if (drink.game()[setting::healing_cures_more]) {
        drink.cure(Condition::Nauseated);
    }
}

void heal_much(Drink& drink, bool legs) {
    heal_senses(drink);
    drink.cure(Condition::Hallucinating);
    if (!drink.potion.cursed()) {
        heal_sickness(drink);
    }
    if (legs && drink.game()[setting::healing_mends_legs]) {
        drink.cure(Condition::WoundedLegs);
    }
}

} // namespace

void drink_healing(Drink& drink) {
    drink.dice.say("You feel better.");
    heal_up(drink, roll_healing(drink, 4), drink.potion.cursed() ? 0 : 1);
    if (!drink.potion.cursed()) {
        heal_senses(drink);
    }
    if (drink.potion.blessed()) {
        heal_sickness(drink);
    }
}

void drink_extra_healing(Drink& drink) {
    drink.dice.say("You feel much better.");
    heal_up(drink, roll_healing(drink, 8), drink.potion.blessed() ? 5 : 2 + 2 * drink.sign());
    heal_much(drink, drink.potion.blessed() && !drink.her.is(Condition::Riding));
}

void drink_full_healing(Drink& drink) {
    drink.dice.say("You feel completely healed.");
    heal_up(drink, 400, 4 + 4 * drink.sign());
    if (drink.potion.blessed() && drink.her.highest_level() > drink.her.level()) {
        drink.gain_levels(1);
    }
    heal_much(drink, drink.sign() > (drink.her.is(Condition::Riding) ? 0 : -1));
}

void drink_restore_ability(Drink& drink) {
    if (drink.potion.cursed()) {
        drink.dice.say("Ulch!  This makes you feel mediocre!");
        return;
    }
    const int count = static_cast<int>(all_attributes.size());
    const bool all = drink.potion.blessed();
    const Why why = drink.why(tr("The attribute at which the search for a lost point starts"));
    drink.result.health = drink.dice.merge(drink.why(tr("What is restored")), [&] {
        Health health = drink.result.health;
        const int first = all ? 0 : drink.dice.uniform(0, count - 1, why);
        bool restored = false;
        for (int step = 0; step < count && (all || !restored); ++step) {
            const auto index = static_cast<std::size_t>((first + step) % count);
            health.changes[index] = restorable_points(drink.her, all_attributes[index]);
            restored = health.changes[index] > 0;
        }
        return health;
    });
    const int lost_levels = drink.her.highest_level() - drink.her.level();
    if (lost_levels > 0 && drink.game()[setting::restoring_returns_levels]) {
        drink.gain_levels(all ? lost_levels : 1);
    }
}

} // namespace farlook
