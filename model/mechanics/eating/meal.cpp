#include "model/mechanics/eating/meal.h"

#include "model/mechanics/eating/choking.h"
#include "model/mechanics/eating/corpses.h"
#include "model/mechanics/eating/kinship.h"
#include "model/mechanics/eating/rotten_food.h"
#include "model/mechanics/harm/artifact_touch.h"
#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/harm/defences.h"
#include "model/mechanics/harm/reverting.h"
#include "model/mechanics/religion/offering.h"
#include "model/mechanics/striking/monster_kinds.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> riders_never_rot{"eat-corpse/riders-never-rot"};
constexpr Setting<bool> her_forms_kind_is_taboo{"eat-corpse/her-forms-kind-is-taboo"};
constexpr Setting<bool> cubs_are_a_werewolfs_kin{"eat-corpse/cubs-are-a-werewolfs-kin"};
constexpr Setting<bool> acid_blob_never_rots{"eat-corpse/acid-blob-never-rots"};
constexpr Setting<bool> medusa_and_slime_outrank_taint{"eat-corpse/medusa-and-slime-outrank-taint"};
constexpr Setting<bool> globs_are_never_tainted{"eat-corpse/globs-are-never-tainted"};
constexpr Setting<bool> ghouls_eat_only_flesh{"eat-corpse/ghouls-eat-only-flesh"};
constexpr Setting<bool> nurse_cures_blindness{"eat-corpse/nurse-cures-blindness"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool cannot_be_slimed(const Character& her) {
    const Species* form = her.form();
    return her.has(Property::Unchanging) || her.is(Condition::Sliming) ||
           (form != nullptr && (form->name == "green slime" || is_fiery(*form)));
}

bool is_kin(const Character& her, const Species& species) {
    if (is_her_race(her, species) || may_be_her_beasts_kin(her, species)) {
        return true;
    }
    const Species* form = her.form();
    return form != nullptr && her.game()[setting::her_forms_kind_is_taboo] && is_of_one_kind(*form, species);
}

} // namespace

bool may_be_her_beasts_kin(const Character& her, const Species& species) {
    const std::string_view were =
        is_species_among(species, {"sewer rat", "giant rat", "rabid rat"}) ? "wererat"
        : is_species_among(species, {"jackal", "fox", "coyote"})           ? "werejackal"
        : is_species_among(species, {"wolf", "warg", "winter wolf"}) ||
                (species.name == "winter wolf cub" && her.game()[setting::cubs_are_a_werewolfs_kin])
            ? "werewolf"
            : "";
    if (were.empty() || !her.game()[setting::her_forms_kind_is_taboo]) {
        return false;
    }
    return her.form_has(Trait::Were) ? her.form_is(were) : her.is(Condition::Lycanthropy);
}

bool form_refuses(const Character& her, const Species& species) {
    const bool is_flesh =
        species.symbol != 'b' && species.symbol != 'j' && species.symbol != 'F' && !leaves_glob(her.game(), species);
    return her.form_is("ghoul") && !is_flesh && her.game()[setting::ghouls_eat_only_flesh];
}

bool corpse_never_rots(const Game& game, const Species& species) {
    return is_species_among(species, {"lizard", "lichen"}) || (is_rider(species) && game[setting::riders_never_rot]) ||
           (species.name == "acid blob" && game[setting::acid_blob_never_rots]);
}

Meal::Meal(const Character& her, const Corpse& corpse, std::optional<int> nutrition)
    : her_(her),
      game_(&her.game()),
      species_(corpse.species),
      digestion_(her_, *species_),
      stones_((petrifies(*species_) || species_->name == "Medusa") && stoning_of(her_) == Stoning::TurnsToStone),
      slimes_(species_->name == "green slime" && !cannot_be_slimed(her_)),
      own_race_(is_kin(her_, *species_)),
      has_taboos_(!her_.role_is("caveman") && !her_.race_is("orc")),
      nutrition_(nutrition) {
    const Game& game = *game_;
    const bool worse_fate =
        game[setting::medusa_and_slime_outrank_taint] ? stones_ || slimes_ : stones_ && petrifies(*species_);
    can_be_tainted_ = !worse_fate && species_->name != "acid blob" &&
                      !(leaves_glob(game, *species_) && game[setting::globs_are_never_tainted]);
    if (corpse_never_rots(game, *species_)) {
        return;
    }
    freshness_ = {{0, Freshness::Fresh, tr("fresh")},
                  {0, Freshness::Stale, tr("stale")},
                  {0, Freshness::Tainted, tr("very old")}};
    const CurseStatus status = corpse.curse_status;
    const int shift = (status == CurseStatus::Cursed ? 2 : 0) - (status == CurseStatus::Blessed ? 2 : 0);
    for (int turns_a_stage = 10; turns_a_stage < 30; ++turns_a_stage) {
        const int decay = corpse.age / turns_a_stage + shift;
        ++freshness_[(decay > 3 ? 1U : 0U) + (decay > 5 ? 1U : 0U)].weight;
    }
}

Meal::Course Meal::operator()(Dice& dice) const {
    Course course{Health(her_)};
    eat(dice, course);
    settle_damage(dice, her_, course.health.fate, course.damage_sides);
    course.damage = damage_taken(her_, course.health.fate);
    if (course.deadly_flesh) {
        die(dice, her_, course.health.fate);
        course.effects.add("stoned", stones_ && course.health.fate.end == Fate::End::Died);
    }
    if (course.chokes) {
        choke(dice, her_, course.health.fate);
        if (!course.health.fate.over()) {
            course.effects.announce(dice, "vomited", "You stuff yourself and then vomit voluminously.");
        }
    }
    if (std::ranges::count(course.effects.names, "lycanthropy") > 0) {
        if (const int seared = roll_retouch(dice, her_, true); seared > 0) {
            hurt(dice, her_, course.health.fate, seared);
            course.damage = damage_taken(her_, course.health.fate);
        }
    }
    return course;
}

void Meal::eat(Dice& dice, Course& course) const {
    MealEffects& effects = course.effects;
    const Freshness freshness = freshness_.empty()
                                    ? Freshness::Fresh
                                    : dice.pick(freshness_, {tr("How far it has decayed"), "eat-corpse/decay"});
    if (freshness == Freshness::Tainted && can_be_tainted_) {
        dice.note({tr("A very old corpse is tainted"), "eat-corpse/tainted"});
        commit_cannibalism(dice, effects);
        if (her_.has(Property::SicknessResistance)) {
            dice.say("It doesn't seem at all sickening, though...");
        } else {
            effects.announce(dice, "food-poisoning", "You feel deathly sick.");
        }
        return;
    }
    if (!upsets_stomach(dice, freshness, course) && ends_in_rot(dice, course)) {
        return;
    }
    risk_damage(dice, her_, course.health.fate, course.damage_sides);
    if (course.health.fate.over()) {
        // The meal goes on, in a body that may not bear this flesh.
        harm_own_body(her_, course.health.fate, [&](const Character& own, Fate& fate) {
            if (is_rider(*species_)) {
                die(dice, own, fate);
            } else if (petrifies(*species_)) {
                petrify(dice, own, fate);
            }
        });
        if (course.health.fate.end != Fate::End::Died) {
            stop_stoning(dice, effects);
        }
        return;
    }
    commit_cannibalism(dice, effects);
    if (stones_) {
        dice.note({tr("This flesh turns you to stone at once"), "eat-corpse/stoning"});
        dice.say("You turn to stone.", "stoned");
    }
    if (stones_ || is_rider(*species_)) {
        course.deadly_flesh = true;
        return;
    }
    finish(dice, course);
}

bool Meal::upsets_stomach(Dice& dice, Freshness freshness, Course& course) const {
    if (species_->has(Trait::Acidic) && !her_.has(Property::AcidResistance)) {
        dice.note({tr("The corpse is acidic"), "eat-corpse/acid"});
        course.effects.announce(dice, "acid-burn", "You have a very bad case of stomach acid.");
        course.damage_sides = 15;
        return true;
    }
    if (species_->has(Trait::Poisonous) && dice.chance(4, 5, {tr("The poison takes effect"), "eat-corpse/poison"})) {
        if (her_.has(Property::PoisonResistance)) {
            dice.say("You seem unaffected by the poison.");
        } else {
            course.effects.announce(dice, "poisoned", "Ecch - that must have been poisonous!");
            constexpr int most_strength_lost = 4;
            if (is_frail(her_, most_strength_lost)) {
                lose_strength(dice, her_, course.health,
                              dice.uniform(1, most_strength_lost, {tr("Strength lost"), "eat-corpse/poison"}));
            }
            course.damage_sides = 15;
        }
        return true;
    }
    if (freshness == Freshness::Fresh || her_.has(Property::SicknessResistance) ||
        !dice.chance(freshness == Freshness::Stale ? 4 : 5, 5, {tr("Its age makes you ill"), "eat-corpse/ill"})) {
        return false;
    }
    course.effects.announce(dice, "mildly-ill", "You feel sick.");
    course.damage_sides = 8;
    return true;
}

bool Meal::ends_in_rot(Dice& dice, Course& course) const {
    MealEffects& effects = course.effects;
    if (freshness_.empty() || !dice.one_in(7, {tr("It is rotten, however fresh"), "eat-corpse/rotten"})) {
        return false;
    }
    course.rotten = true;
    effects.announce(dice, "rotten", "Blecch!  Rotten food!");
    const Rot rot = roll_rotten_food(dice, her_);
    if (rot == Rot::Confuses) {
        effects.announce(dice, "confused", "You feel rather light headed.");
    } else if (rot == Rot::Blinds) {
        if (digestion_.heals() && (*game_)[setting::nurse_cures_blindness]) {
            dice.note({tr("The nurse cures that by the end of the meal"), "eat-corpse/nurse"});
        } else if (loses_sight(dice, her_)) {
            effects.announce(dice, "blinded", "Everything suddenly goes dark.");
        }
    } else if (rot == Rot::PassesOut) {
        effects.announce(dice, "passed-out", "The world spins and goes dark.");
        return true;
    }
    if (species_->nutrition == 0) {
        dice.say("The corpse rots away completely.", "rotten");
    }
    return species_->nutrition == 0;
}

void Meal::commit_cannibalism(Dice& dice, MealEffects& effects) const {
    if (own_race_ && has_taboos_) {
        dice.note({tr("Only cavemen and orcs may eat their own race"), "eat-corpse/cannibalism"});
        effects.add("aggravate-monster");
        effects.announce(dice, "cannibalism", "You cannibal!  You will regret this!");
    }
}

void Meal::stop_stoning(Dice& dice, MealEffects& effects) const {
    if (her_.is(Condition::Stoning) && (species_->name == "lizard" || species_->has(Trait::Acidic))) {
        dice.note({tr("The first bite of a lizard or an acidic corpse stops stoning"), "eat-corpse/limber"});
        effects.announce(dice, "cured-stoning", "You feel limber!");
    }
}

void Meal::finish(Dice& dice, Course& course) const {
    if (has_taboos_ &&
        is_species_among(*species_, {"little dog", "dog", "large dog", "kitten", "housecat", "large cat"})) {
        course.effects.announce(dice, "aggravate-monster",
                                "You feel that eating the " + species_->name + " was a bad idea.");
    }
    if (slimes_) {
        course.effects.announce(dice, "slimed", "You don't feel very well.");
    }
    stop_stoning(dice, course.effects);
    if (species_->name == "lizard" && (her_.is(Condition::Stunned) || her_.is(Condition::Confused))) {
        dice.note({tr("A lizard leaves at most 2 turns of stun and confusion"), "eat-corpse/after"});
        course.effects.add("steadied");
    }
    if (nutrition_) {
        const int food = portion_of(*species_, course.rotten).all;
        dice.note({tr("The meal adds %1 to your nutrition, and at %2 you choke").arg(food).arg(choking_nutrition),
                   "eat-corpse/full"});
        dice.assume(tr("What you digest during the meal, about a point a turn, is not counted."));
        course.chokes = *nutrition_ + food >= choking_nutrition;
        if (course.chokes) {
            return;
        }
    }
    if (digestion_.heals()) {
        dice.note({tr("A nurse restores all your hit points"), "eat-corpse/nurse"});
        course.damage_sides = 0;
    }
    course.intrinsic = digestion_.finish(dice, course.effects);
}

} // namespace farlook
