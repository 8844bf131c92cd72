#include "model/rules/survival/meal.h"

#include "model/rules/survival/corpses.h"

#include <algorithm>

namespace farlook::rules {
namespace {

const Species& eaten_species(const Game& game, const Given& given) {
    const Species& named = given.monster();
    const Species* species = find_edible_remains(game, named.name);
    if (species == nullptr) {
        Given::refuse("monster", named.name + " has no corpse of its own; for a zombie, mummy or vampire, give the "
                                              "monster named on the corpse, with age=100 or more");
    }
    if (is_one_of_the_riders(named)) {
        Given::refuse("monster", "eating a Rider is instantly fatal; choose another monster");
    }
    if (named.name.ends_with(" mimic")) {
        Given::refuse("monster",
                      "a mimic leaves you helpless for many turns, which is not modelled; choose another monster");
    }
    return *species;
}

bool corpse_never_rots(const Game& game, const Species& species) {
    return is_species_among(species, {"lizard", "lichen"}) ||
           (species.name == "acid blob" && game.flag("eat-corpse/acid-blob-never-rots"));
}

void befall_eater(Dice& dice, Outcome& outcome, std::string_view event, std::string_view message) {
    outcome.happen(event);
    dice.say(message, event);
}

} // namespace

Meal::Meal(const Game& game, const Given& given)
    : game_(&game),
      species_(&eaten_species(game, given)),
      digestion_(game, *species_, given.list("intrinsics")),
      hit_points_(given.integer("hp")),
      resists_acid_(given.lists("intrinsics", "acid resistance")),
      resists_poison_(given.lists("intrinsics", "poison resistance")),
      resists_sickness_(given.lists("intrinsics", "sickness resistance")),
      stones_((corpse_stones_by_touch(*species_) || species_->name == "Medusa") &&
              !given.lists("intrinsics", "stoning resistance")),
      slimes_(species_->name == "green slime" && !given.lists("intrinsics", "unchanging")),
      own_race_(species_->has(Term<Trait>::named(given.text("race")))),
      has_taboos_(!given.is("role", "caveman") && !given.is("race", "orc")) {
    const bool worse_fate = game.flag("eat-corpse/medusa-and-slime-outrank-taint")
                                ? stones_ || slimes_
                                : stones_ && corpse_stones_by_touch(*species_);
    can_be_tainted_ = !worse_fate && species_->name != "acid blob" &&
                      !(leaves_glob(game, *species_) && game.flag("eat-corpse/globs-are-never-tainted"));
    if (corpse_never_rots(game, *species_)) {
        return;
    }
    freshness_ = {{0, Freshness::Fresh, tr("fresh")},
                  {0, Freshness::Stale, tr("stale")},
                  {0, Freshness::Tainted, tr("very old")}};
    const CurseStatus status = given.curse_status("curse-status");
    const int shift = (status == CurseStatus::Cursed ? 2 : 0) - (status == CurseStatus::Blessed ? 2 : 0);
    const int age = given.integer("age");
    for (int turns_a_stage = 10; turns_a_stage < 30; ++turns_a_stage) {
        const int decay = age / turns_a_stage + shift;
        ++freshness_[(decay > 3 ? 1U : 0U) + (decay > 5 ? 1U : 0U)].weight;
    }
}

Outcome Meal::operator()(Dice& dice) const {
    Course course;
    eat(dice, course);
    // The damage is rolled last, given whether it killed, so that its faces do not multiply the rest of the meal.
    int damage = course.killed ? hit_points_ : 0;
    if (!course.killed && course.damage_sides > 0) {
        damage = dice.uniform(1, std::min(course.damage_sides, hit_points_ - 1), {tr("Damage")});
    }
    return course.outcome.set("intrinsic", course.intrinsic).set("damage", damage);
}

void Meal::eat(Dice& dice, Course& course) const {
    Outcome& outcome = course.outcome;
    const Freshness freshness = freshness_.empty()
                                    ? Freshness::Fresh
                                    : dice.pick(freshness_, {tr("How far it has decayed"), "eat-corpse/decay"});
    if (freshness == Freshness::Tainted && can_be_tainted_) {
        dice.note({tr("A very old corpse is tainted"), "eat-corpse/tainted"});
        commit_cannibalism(dice, outcome);
        if (resists_sickness_) {
            dice.say("It doesn't seem at all sickening, though...");
        } else {
            befall_eater(dice, outcome, "food-poisoning", "You feel deathly sick.");
        }
        return;
    }
    if (!upsets_stomach(dice, freshness, course) && ends_in_rot(dice, course)) {
        return;
    }
    if (course.damage_sides >= hit_points_ &&
        dice.chance(course.damage_sides - hit_points_ + 1, course.damage_sides, {tr("The damage kills you")})) {
        befall_eater(dice, outcome, "died", "You die...");
        course.killed = true;
        return;
    }
    commit_cannibalism(dice, outcome);
    if (stones_) {
        dice.note({tr("This flesh turns you to stone at once"), "eat-corpse/stoning"});
        befall_eater(dice, outcome.happen("died"), "stoned", "You turn to stone.");
        return;
    }
    finish(dice, course);
}

bool Meal::upsets_stomach(Dice& dice, Freshness freshness, Course& course) const {
    if (species_->has(Trait::Acidic) && !resists_acid_) {
        dice.note({tr("The corpse is acidic"), "eat-corpse/acid"});
        befall_eater(dice, course.outcome, "acid-burn", "You have a very bad case of stomach acid.");
        course.damage_sides = 15;
        return true;
    }
    if (species_->has(Trait::Poisonous) && dice.chance(4, 5, {tr("The poison takes effect"), "eat-corpse/poison"})) {
        if (resists_poison_) {
            dice.say("You seem unaffected by the poison.");
        } else {
            befall_eater(dice, course.outcome, "poisoned", "Ecch - that must have been poisonous!");
            course.damage_sides = 15;
        }
        return true;
    }
    if (freshness == Freshness::Fresh || resists_sickness_ ||
        !dice.chance(freshness == Freshness::Stale ? 4 : 5, 5, {tr("Its age makes you ill"), "eat-corpse/ill"})) {
        return false;
    }
    befall_eater(dice, course.outcome, "mildly-ill", "You feel sick.");
    course.damage_sides = 8;
    return true;
}

bool Meal::ends_in_rot(Dice& dice, Course& course) const {
    Outcome& outcome = course.outcome;
    if (freshness_.empty() || !dice.one_in(7, {tr("It is rotten, however fresh"), "eat-corpse/rotten"})) {
        return false;
    }
    befall_eater(dice, outcome, "rotten", "Blecch!  Rotten food!");
    if (dice.one_in(4, {tr("It confuses you"), "eat-corpse/confused"})) {
        befall_eater(dice, outcome, "confused", "You feel rather light headed.");
    } else if (dice.one_in(4, {tr("It blinds you"), "eat-corpse/blinded"})) {
        if (digestion_.heals() && game_->flag("eat-corpse/nurse-cures-blindness")) {
            dice.note({tr("The nurse cures that by the end of the meal"), "eat-corpse/nurse"});
        } else {
            befall_eater(dice, outcome, "blinded", "Everything suddenly goes dark.");
        }
    } else if (dice.one_in(3, {tr("It knocks you out"), "eat-corpse/passed-out"})) {
        befall_eater(dice, outcome, "passed-out", "The world spins and goes dark.");
        return true;
    }
    if (species_->nutrition == 0) {
        dice.say("The corpse rots away completely.", "rotten");
    }
    return species_->nutrition == 0;
}

void Meal::commit_cannibalism(Dice& dice, Outcome& outcome) const {
    if (own_race_ && has_taboos_) {
        dice.note({tr("Only cavemen and orcs may eat their own race"), "eat-corpse/cannibalism"});
        befall_eater(dice, outcome.happen("aggravate-monster"), "cannibalism", "You cannibal!  You will regret this!");
    }
}

void Meal::finish(Dice& dice, Course& course) const {
    if (has_taboos_ &&
        is_species_among(*species_, {"little dog", "dog", "large dog", "kitten", "housecat", "large cat"})) {
        befall_eater(dice, course.outcome, "aggravate-monster",
                     "You feel that eating the " + species_->name + " was a bad idea.");
    }
    if (slimes_) {
        befall_eater(dice, course.outcome, "slimed", "You don't feel very well.");
    }
    if (digestion_.heals()) {
        dice.note({tr("A nurse restores all your hit points"), "eat-corpse/nurse"});
        course.damage_sides = 0;
    }
    course.intrinsic = digestion_.finish(dice, course.outcome);
}

} // namespace farlook::rules
