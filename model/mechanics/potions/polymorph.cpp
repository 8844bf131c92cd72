#include "model/mechanics/potions/polymorph.h"

#include <algorithm>

#include "model/mechanics/harm/defences.h"
#include "model/mechanics/harm/reverting.h"
#include "model/mechanics/potions/drink.h"
#include "model/mechanics/potions/level_gain.h"
#include "model/mechanics/potions/new_body_blast.h"
#include "model/mechanics/religion/offering.h"
#include "model/mechanics/scrolls/dragons.h"
#include "model/text/errors.h"

namespace farlook::setting {
constexpr Setting<bool> stun_spoils_control{"polymorph/stun-spoils-control"};
constexpr Setting<bool> remaking_rerolls_levels{"polymorph/remaking-rerolls-each-level"};
constexpr Setting<bool> any_form_remakes_a_lycanthrope{"polymorph/any-form-remakes-a-lycanthrope"};
constexpr Setting<bool> vampire_bats_shift{"polymorph/vampire-bats-become-vampires"};
constexpr Setting<bool> blessed_polymorph_is_controlled{"potions/blessed-polymorph-is-controlled"};
} // namespace farlook::setting

namespace farlook {
namespace {

const Species* dragon_of_suit(const Character& her) {
    const Possession* suit = her.worn(Slot::Suit);
    return suit != nullptr ? dragon_of(her.game(), *suit->kind) : nullptr;
}

bool wears_dragon_armor(const Character& her) {
    const Possession* suit = her.worn(Slot::Suit);
    return suit != nullptr && suit->kind->is_dragon_armor();
}

/// Her own race's among them.
std::vector<const Species*> forms_at_random(const Game& game) {
    const int end = game.monster("long worm tail").index;
    std::vector<const Species*> forms;
    for (const Species& species : game.monsters()) {
        if (species.index < end && !species.has(Trait::NoPolymorph)) {
            forms.push_back(&species);
        }
    }
    return forms;
}

Fraction share_of_forms(const std::vector<const Species*>& forms, const std::function<bool(const Species&)>& counts) {
    return fraction(std::ranges::count_if(forms, [&](const Species* form) { return counts(*form); }),
                    std::ssize(forms));
}

/// Of the forms that can come at random, those of her own race only remake her.
Fraction share_of_own_race(const Character& her) {
    return share_of_forms(forms_at_random(her.game()), [&](const Species& form) { return is_her_race(her, form); });
}

bool survives_new_hit_points(Dice& dice, const Character& her, int hit_points, int level) {
    if (her.has(Property::PolymorphControl)) {
        return true;
    }
    if (her.form() != nullptr) {
        if (her.own_hit_points()) {
            const Character own = in_own_form(her);
            return survives_new_hit_points(dice, own, own.hit_points(), level);
        }
        dice.assume(tr("Your own body, under this form, is not down to its last few hit points."));
        return true;
    }
    if (her.game()[setting::remaking_rerolls_levels]) {
        if (hit_points < 3) {
            throw BadInput("hp",
                           tr("with fewer than 3 hit points, whether being remade kills you depends on how each of "
                              "your levels was rolled, which you cannot know"),
                           "hp");
        }
        return true;
    }
    const Why why{tr("Your new body has hit points left"), "polymorph/remade"};
    const long scaled = (her.maximum_hit_points() - 10L) * level / her.level() + 10;
    long survivals = 0;
    for (long maximum = scaled - 9; maximum <= scaled + 9; ++maximum) {
        survivals += hit_points * maximum / her.maximum_hit_points() > 0 ? 1 : 0;
    }
    return dice.chance(survivals, 19, why);
}

void remake(Dice& dice, const Character& her, Fate& fate) {
    const int level = her.level() + dice.uniform(-2, 2, {tr("The change in your level"), "polymorph/remade"});
    if (level < 1 || !survives_new_hit_points(dice, her, fate.hit_points, std::min(level, highest_experience_level))) {
        dice.say("Your new form doesn't seem healthy enough to survive.", "died");
        die(dice, her, fate);
    } else {
        check_outlives_blast_remade(dice, her, fate.hit_points, std::min(level, highest_experience_level));
    }
}

void take_form(Dice& dice, const Character& her, Draught& result) {
    check_outlives_blast_in_form(dice, her, result.health.fate.hit_points);
    result.add(PotionEffect::Polymorphed);
}

bool suffers_system_shock(Dice& dice, int constitution) {
    return dice.chance(19 - constitution, 20,
                       {tr("System shock: a roll of 0 to 19 beats your Constitution"), "polymorph/shock"});
}

/// Whether an unsteered polymorph that took hold remakes her own body, which can kill her.
bool is_remade_by_chance(Dice& dice, const Character& her, Fate& fate) {
    if (!dice.one_in(5, {tr("You are remade instead"), "polymorph/form"}) &&
        !dice.chance(share_of_own_race(her), {tr("The form is one of your own race"), "polymorph/form"})) {
        return false;
    }
    remake(dice, her, fate);
    return true;
}

bool may_drown_in_new_body(const Character& her) {
    return her.is(Condition::Submerged) && !her.has_from_gear(Property::MagicalBreathing) &&
           !her.has_intrinsic(Property::MagicalBreathing);
}

[[noreturn]] void refuse_wielded_corpse() {
    throw BadInput(
        "wielding",
        tr("in a new form that corpse may turn you to stone, which Farlook does not follow; put it away first"),
        "wielding");
}

} // namespace

bool controls_polymorph(const Character& her) {
    return her.has(Property::PolymorphControl) && !(her.game()[setting::stun_spoils_control] && her.is_stunned());
}

bool has_destined_form(const Character& her) {
    return wears_dragon_armor(her) || her.is(Condition::Lycanthropy) ||
           (her.form() != nullptr && her.form()->symbol == 'V') ||
           (her.form_is("vampire bat") && her.game()[setting::vampire_bats_shift]);
}

std::vector<const Species*> random_forms(const Character& her) {
    std::vector<const Species*> forms = forms_at_random(her.game());
    std::erase_if(forms, [&](const Species* form) { return is_her_race(her, *form); });
    return forms;
}

Fraction chance_of_random_form(const Character& her, const std::function<bool(const Species&)>& wanted) {
    return share_of_forms(random_forms(her), wanted);
}

bool remaking_takes_last_level(Dice& dice, const Character& her) {
    return her.level() < 3 && dice.chance(3 - her.level(), 5, {tr("Your level falls below 1"), "polymorph/remade"});
}

int polymorph_self(Dice& dice, const Character& her, Draught& result) {
    if (her.has(Property::Unchanging)) {
        dice.note({tr("Unchanging prevents any polymorph"), "polymorph/rule"});
    } else if (is_petrifying_corpse(her.weapon()) && her.worn(Slot::Gloves) == nullptr) {
        refuse_wielded_corpse();
    } else if (may_drown_in_new_body(her)) {
        throw BadInput(
            tr("under water a new body may drown at once, which Farlook does not follow; leave the water first"));
    } else if (controls_polymorph(her)) {
        result.add(PotionEffect::ChoosesForm);
        check_outlives_blast_in_form(dice, her, result.health.fate.hit_points);
        if (!wears_dragon_armor(her)) {
            check_outlives_blast_remade(dice, her, result.health.fate.hit_points, std::max(her.level() - 2, 1));
        }
        // Merging with dragon armor is a choice that cannot fail.
        if (her.level() < 3 && !wears_dragon_armor(her) &&
            dice.one_in(5, {tr("You are remade instead"), "polymorph/form"}) && remaking_takes_last_level(dice, her)) {
            result.add(PotionEffect::ChoiceKills);
        }
    } else if (has_destined_form(her)) {
        dice.note({tr("Your armor or your nature decides the form, with no risk of system shock"), "polymorph/rule"});
        const bool shifted =
            her.game()[setting::any_form_remakes_a_lycanthrope] ? her.form() != nullptr : her.form_has(Trait::Were);
        if (!wears_dragon_armor(her) && her.is(Condition::Lycanthropy) && shifted) {
            result.add(PotionEffect::Remade);
            remake(dice, her, result.health.fate);
        } else if (const Species* dragon = dragon_of_suit(her)) {
            check_outlives_blast_as_dragon(dice, her, *dragon, result.health.fate.hit_points);
            result.add(PotionEffect::Polymorphed);
        } else {
            take_form(dice, her, result);
        }
    } else if (!her.has(Property::PolymorphControl) && suffers_system_shock(dice, her.constitution())) {
        result.add(PotionEffect::SystemShock);
        dice.say("You shudder for a moment.", "system-shock");
        const int damage = dice.uniform(1, 30, {tr("Damage from the shock"), "polymorph/shock"});
        hurt(dice, her, result.health.fate, damage);
        return damage;
    } else if (is_remade_by_chance(dice, her, result.health.fate)) {
        result.add(PotionEffect::Remade);
    } else {
        take_form(dice, her, result);
    }
    return 0;
}

Fate::End end_of_polymorph(Dice& dice, const Character& her, int hit_points) {
    Draught result(her);
    result.health.fate.hit_points = hit_points;
    polymorph_self(dice, her, result);
    if (result.has(PotionEffect::ChoiceKills)) {
        die(dice, her, result.health.fate);
    }
    return result.health.fate.end;
}

void take_beast_form(Dice& dice, const Character& her, Draught& result) {
    if (her.is(Condition::Lycanthropy) && her.form() == nullptr && !her.has(Property::Unchanging) &&
        !result.health.fate.over()) {
        take_form(dice, her, result);
    }
}

void leave_beast_form(Dice& dice, const Character& her, Draught& result) {
    if (her.form_has(Trait::Were) && !her.has(Property::Unchanging) && !controls_polymorph(her)) {
        revert(dice, her, result.health.fate);
    }
}

bool forces_choice_of_form(const Character& her, const Item& potion) {
    return potion.blessed() && her.game()[setting::blessed_polymorph_is_controlled] && her.form() == nullptr &&
           !her.has(Property::Unchanging) && !has_destined_form(her);
}

void drink_polymorph(Drink& drink) {
    const Character& her = drink.her;
    drink.dice.say("You feel a little strange.");
    const Possession* held = her.weapon();
    if (is_petrifying_corpse(held) && !her.has(Property::Unchanging)) {
        refuse_wielded_corpse();
    }
    if (forces_choice_of_form(her, drink.potion)) {
        check_outlives_blast_in_form(drink.dice, her, drink.result.health.fate.hit_points);
        drink.result.add(PotionEffect::ChoosesForm);
    } else {
        polymorph_self(drink.dice, her, drink.result);
    }
}

} // namespace farlook
