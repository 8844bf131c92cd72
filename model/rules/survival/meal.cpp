#include "model/rules/survival/meal.h"

#include "model/mechanics/harm/defences.h"
#include "model/mechanics/religion/offering.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/rules/potions/polymorph_risk.h"
#include "model/rules/survival/corpses.h"

#include <algorithm>
#include <array>

namespace farlook::setting {
constexpr Setting<bool> riders_never_rot{"eat-corpse/riders-never-rot"};
constexpr Setting<bool> her_forms_kind_is_taboo{"eat-corpse/her-forms-kind-is-taboo"};
constexpr Setting<bool> acid_blob_never_rots{"eat-corpse/acid-blob-never-rots"};
constexpr Setting<bool> medusa_and_slime_outrank_taint{"eat-corpse/medusa-and-slime-outrank-taint"};
constexpr Setting<bool> globs_are_never_tainted{"eat-corpse/globs-are-never-tainted"};
constexpr Setting<int> age_of_an_undeads_corpse{"eat-corpse/age-of-an-undeads-corpse"};
constexpr Setting<bool> nurse_cures_blindness{"eat-corpse/nurse-cures-blindness"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

/// Zombies, mummies and vampires leave an old corpse of what they once were.
std::string name_in_life(const Species& species) {
    if (species.symbol == 'V' && !species.has(Generation::Unique)) {
        return "human";
    }
    const bool risen = species.name.ends_with(" zombie") || species.name.ends_with(" mummy");
    return risen ? species.name.substr(0, species.name.rfind(' ')) : species.name;
}

const Species& eaten_species(const Game& game, const Given& given) {
    const Species* species = find_edible_remains(game, name_in_life(given.monster()));
    if (species == nullptr) {
        Given::refuse("monster", tr("%1 leaves no corpse; choose another monster").arg(given.monster().name));
    }
    return *species;
}

bool cannot_be_slimed(const Character& her) {
    const Species* form = her.form();
    return her.has(Property::Unchanging) || her.is(Condition::Sliming) ||
           (form != nullptr && (is_species_among(*form, {"green slime", "fire vortex", "flaming sphere",
                                                         "fire elemental", "salamander"})));
}

bool is_kin(const Character& her, const Species& species) {
    if (is_her_race(her, species)) {
        return true;
    }
    const Species* form = her.form();
    return form != nullptr && her.game()[setting::her_forms_kind_is_taboo] &&
           (form == &species || std::ranges::any_of(std::array{Trait::Human, Trait::Elf, Trait::Dwarf, Trait::Gnome,
                                                               Trait::Orc, Trait::Giant},
                                                    [&](Trait race) { return form->has(race) && species.has(race); }));
}

bool corpse_never_rots(const Game& game, const Species& species) {
    return is_species_among(species, {"lizard", "lichen"}) ||
           (is_one_of_the_riders(species) && game[setting::riders_never_rot]) ||
           (species.name == "acid blob" && game[setting::acid_blob_never_rots]);
}

void befall_eater(Dice& dice, Outcome& outcome, std::string_view event, std::string_view message) {
    outcome.happen(event);
    dice.say(message, event);
}

} // namespace

Meal::Meal(const Game& game, const Given& given)
    : her_(given.her()),
      game_(&game),
      species_(&eaten_species(game, given)),
      digestion_(her_, *species_),
      stones_((petrifies(*species_) || species_->name == "Medusa") && stoning_of(her_) == Stoning::TurnsToStone),
      slimes_(species_->name == "green slime" && !cannot_be_slimed(her_)),
      own_race_(is_kin(her_, *species_)),
      has_taboos_(!her_.role_is("caveman") && !her_.race_is("orc")) {
    if (her_.hunger() == Hunger::Satiated && !her_.is_breathless()) {
        Given::refuse("hunger", tr("eating while Satiated can choke you to death, and Farlook does not know how full "
                                   "you are; wait, or give 'hunger=not hungry' for the other risks"));
    }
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
    const CurseStatus status = given.curse_status("curse-status");
    const int shift = (status == CurseStatus::Cursed ? 2 : 0) - (status == CurseStatus::Blessed ? 2 : 0);
    const bool was_undead = given.monster().name != species_->name;
    const int age = given.integer("age") + (was_undead ? game[setting::age_of_an_undeads_corpse] : 0);
    for (int turns_a_stage = 10; turns_a_stage < 30; ++turns_a_stage) {
        const int decay = age / turns_a_stage + shift;
        ++freshness_[(decay > 3 ? 1U : 0U) + (decay > 5 ? 1U : 0U)].weight;
    }
}

Outcome Meal::operator()(Dice& dice) const {
    Course course;
    eat(dice, course);
    // The damage is rolled last, given whether it killed, so that its faces do not multiply the rest of the meal.
    int damage = course.killed ? her_.hit_points() : 0;
    if (!course.killed && course.damage_sides > 0) {
        damage = dice.uniform(1, std::min(course.damage_sides, her_.hit_points() - 1), {tr("Damage")});
    }
    if (std::ranges::count(course.outcome.events, "polymorphed") > 0) {
        risk_polymorph(dice, her_, her_.hit_points() - damage, course.outcome);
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
        if (her_.has(Property::SicknessResistance)) {
            dice.say("It doesn't seem at all sickening, though...");
        } else {
            befall_eater(dice, outcome, "food-poisoning", "You feel deathly sick.");
        }
        return;
    }
    if (!upsets_stomach(dice, freshness, course) && ends_in_rot(dice, course)) {
        return;
    }
    if (is_killed_by_damage(dice, course)) {
        return;
    }
    commit_cannibalism(dice, outcome);
    if (stones_) {
        dice.note({tr("This flesh turns you to stone at once"), "eat-corpse/stoning"});
        dice.say("You turn to stone.", "stoned");
    }
    if (stones_ || is_one_of_the_riders(*species_)) {
        Fate fate(her_);
        die(dice, her_, fate);
        outcome.record(fate).happen("stoned", stones_ && fate.end == Fate::End::Died);
        return;
    }
    finish(dice, course);
}

bool Meal::is_killed_by_damage(Dice& dice, Course& course) const {
    const int sides = course.damage_sides;
    her_.note_harm(sides);
    course.killed = sides > 0 && sides >= her_.hit_points() &&
                    dice.chance(sides - her_.hit_points() + 1, sides, {tr("The damage kills you")});
    if (course.killed) {
        Fate fate(her_);
        hurt(dice, her_, fate, her_.hit_points());
        course.outcome.record(fate);
    }
    return course.killed;
}

bool Meal::upsets_stomach(Dice& dice, Freshness freshness, Course& course) const {
    if (species_->has(Trait::Acidic) && !her_.has(Property::AcidResistance)) {
        dice.note({tr("The corpse is acidic"), "eat-corpse/acid"});
        befall_eater(dice, course.outcome, "acid-burn", "You have a very bad case of stomach acid.");
        course.damage_sides = 15;
        return true;
    }
    if (species_->has(Trait::Poisonous) && dice.chance(4, 5, {tr("The poison takes effect"), "eat-corpse/poison"})) {
        if (her_.has(Property::PoisonResistance)) {
            dice.say("You seem unaffected by the poison.");
        } else {
            befall_eater(dice, course.outcome, "poisoned", "Ecch - that must have been poisonous!");
            course.damage_sides = 15;
        }
        return true;
    }
    if (freshness == Freshness::Fresh || her_.has(Property::SicknessResistance) ||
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
        if (digestion_.heals() && (*game_)[setting::nurse_cures_blindness]) {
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
