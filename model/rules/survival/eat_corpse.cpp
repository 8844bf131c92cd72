#include "model/game/word_title.h"
#include "model/mechanics/eating/choking.h"
#include "model/mechanics/eating/corpses.h"
#include "model/mechanics/eating/meal.h"
#include "model/question/answer.h"
#include "model/question/scenario.h"
#include "model/question/unsettled.h"
#include "model/rules/able.h"
#include "model/rules/potions/polymorph_risk.h"
#include "model/rules/verdicts.h"

#include <algorithm>

namespace farlook::rules {

namespace {

const Species& eaten_species(const Game& game, const Given& given) {
    const Species* species = find_edible_remains(game, name_in_life(given.monster()));
    if (species == nullptr) {
        Given::refuse("monster", tr("%1 leaves no corpse; choose another monster").arg(given.monster().name));
    }
    return *species;
}

/// The stretches of nutrition in which nothing chokes her, a sound corpse does, and even a rotten one does.
std::vector<Unsettled::Possibility> degrees_of_fullness(const Species& species, bool may_be_rotten) {
    const int by_whole = std::max(choking_nutrition - portion_of(species, false).all, least_satiated);
    const int by_any = std::max(choking_nutrition - portion_of(species, may_be_rotten).all, least_satiated);
    std::vector<Unsettled::Possibility> degrees;
    for (const auto& [from, below] : {std::pair(least_satiated, by_whole), std::pair(by_whole, by_any)}) {
        if (from < below) {
            degrees.push_back({std::to_string(from), tr("Satiated, with nutrition %1 to %2").arg(from).arg(below - 1)});
        }
    }
    degrees.push_back({std::to_string(by_any), tr("Satiated, with nutrition %1 or more").arg(by_any)});
    return degrees;
}

std::optional<int> nutrition_if_satiated(const Given& given, const Species& species) {
    const Game& game = given.her().game();
    if (given.has("nutrition") ? given.integer("nutrition") < least_satiated
                               : given.her().hunger() != Hunger::Satiated) {
        return std::nullopt;
    }
    if (leaves_glob(game, species)) {
        Given::refuse("hunger", tr("eating while Satiated can choke you to death, and Farlook does not know how big "
                                   "the glob is; wait, or give 'hunger=not hungry' for the other risks"));
    }
    if (!given.has("nutrition")) {
        throw Unsettled(
            "nutrition",
            tr("eating while Satiated can choke you to death; say how full you are, as in 'nutrition=1200'"),
            degrees_of_fullness(species, !corpse_never_rots(game, species)));
    }
    return given.integer("nutrition");
}

Rule eating_rule(const Game& game, const Given& given) {
    const Character& her = given.her();
    const Species& species = eaten_species(game, given);
    check_able_to_eat(her);
    if (form_refuses(her, species)) {
        Given::cannot(tr("a ghoul eats only flesh"));
    }
    const Corpse corpse{&species, given.integer("age") + age_at_death(game, given.monster()),
                        given.curse_status("curse-status")};
    return [&her, meal = Meal(her, corpse, nutrition_if_satiated(given, species))](Dice& dice) {
        Meal::Course course = meal(dice);
        Outcome outcome{std::move(course.effects.names)};
        if (std::ranges::count(outcome.events, "polymorphed") > 0) {
            risk_polymorph(dice, her, course.health.fate.hit_points, outcome);
        }
        return outcome.record(course.health.fate).set("intrinsic", course.intrinsic).set("damage", course.damage);
    };
}

/// The game asks whether to go on after the first bite that leaves her at 1,500 or more.
Phrase choking_warning(const Given& given) {
    const Species& species = eaten_species(given.her().game(), given);
    const int bite = std::max(portion_of(species, false).first_bite, portion_of(species, true).first_bite);
    return tr("Eating to the end can choke you. Stopping when the game asks saves you, unless your nutrition is "
              "already %1 or more.")
        .arg(choking_nutrition - bite);
}

/// What the corpse may give.
Phrase meal_headline(const Answer& answer, const Given& given) {
    std::vector<Phrase> sentences;
    if (answer.chance("cured-stoning") > 0) {
        sentences.push_back(event_sentence(answer, "cured-stoning"));
    }
    if (answer.chance("vomited") > 0 &&
        answer.chance("vomited") < answer.chance("died") + answer.chance("life-saved")) {
        sentences.push_back(choking_warning(given));
    }
    for (const auto& [amount, chance] : answer.value("intrinsic")) {
        const std::string name = amount_text(amount);
        const bool fleeting = name == "acid resistance" || name == "stoning resistance" || name == "displacement" ||
                              name == "invisibility";
        if (name != "none") {
            sentences.push_back(chance_sentence(
                (fleeting ? tr("you gain %1 for some turns") : tr("you gain %1")).arg(word_title(name)), chance));
        }
    }
    for (const Event& event : answer.question.scenario->events) {
        if (event.severity == Severity::Good && event.key != "cured-stoning" && answer.chance(event.key) > 0) {
            sentences.push_back(chance_sentence(event.title, answer.chance(event.key)));
        }
    }
    return sentences.empty() ? Phrase() : Phrase::list(std::move(sentences), " ");
}

std::vector<Supposition> meal_suppositions(const Answer& answer, const Given& given) {
    const Character& her = given.her();
    if (answer.chance("cannibalism") == 0 || her.form_has(Trait::Were) ||
        !may_be_her_beasts_kin(her, given.monster())) {
        return {};
    }
    return {{"conditions", tr("your lycanthropy is of this animal's kind")}};
}

} // namespace

Scenario eat_corpse() {
    // The rule itself refuses those with no corpse, so that it can say what to ask instead.
    return {.name = "eat-corpse",
            .activity = Activity::Eating,
            .question = tr("Is this corpse safe, and what might it give me?"),
            .keywords = {"eat corpse", "safe to eat", "tainted", "rotten", "gain intrinsic", "cannibalism"},
            .parameters = {parameter::monster("monster", tr("Monster")).required("floating eye"),
                           parameter::integer("age", tr("Turns since it died"), 0, 1'000'000'000, 0),
                           parameter::choice("curse-status", tr("Curse status"), {"blessed", "uncursed", "cursed"})
                               .by_default("uncursed"),
                           parameter::intrinsics(Digestion::relevant_intrinsics()), parameter::hero("hp"),
                           parameter::integer("nutrition", tr("Nutrition"), -2000, 9000, 0)
                               .by_default({})
                               .explained(tr("It matters only over 1,000, when you are Satiated"))
                               .folded(),
                           parameter::role().folded(), parameter::race(), parameter::alignment().folded()},
            .events = {{"stoned", tr("you turn to stone"), Severity::Fatal},
                       {"died", tr("you die"), Severity::Fatal},
                       fatal_polymorph(),
                       {"food-poisoning", tr("you get deadly food poisoning"), Severity::Fatal},
                       {"slimed", tr("you start turning to slime"), Severity::Fatal},
                       {"lycanthropy", tr("you catch lycanthropy"), Severity::Bad},
                       {"cannibalism", tr("you are punished for cannibalism"), Severity::Bad},
                       {"polymorphed", tr("you polymorph"), Severity::Bad},
                       {"poisoned", tr("you are poisoned"), Severity::Bad},
                       rare_event("helpless", tr("you lie helpless for many turns, mimicking gold"), Severity::Bad),
                       rare_event("lost-speed", tr("you lose intrinsic speed"), Severity::Bad),
                       rare_event("lost-intrinsic", tr("you lose an intrinsic"), Severity::Bad),
                       rare_event("vomited", tr("you overeat, and vomit"), Severity::Bad),
                       {"passed-out", tr("you pass out"), Severity::Bad},
                       {"aggravate-monster", tr("you gain aggravate monster"), Severity::Bad},
                       {"hallucinating", tr("you hallucinate"), Severity::Bad},
                       {"stunned", tr("you are stunned"), Severity::Bad},
                       {"acid-burn", tr("acid burns you"), Severity::Bad},
                       {"mildly-ill", tr("you are mildly ill"), Severity::Bad},
                       {"blinded", tr("you are blinded"), Severity::Bad},
                       {"confused", tr("you are confused"), Severity::Bad},
                       {"rotten", tr("the corpse is rotten"), Severity::Bad},
                       rare_event("cured-stoning", tr("you stop turning to stone"), Severity::Good),
                       rare_event("steadied", tr("your stun or confusion ends within 2 turns"), Severity::Good),
                       rare_event("invisible-for-good", tr("you become invisible for good"), Severity::Good),
                       {"gained-level", tr("you gain a level"), Severity::Good},
                       {"gained-strength", tr("you gain Strength"), Severity::Good},
                       {"gained-intelligence", tr("you gain Intelligence"), Severity::Good},
                       {"gained-energy", tr("your maximum energy rises"), Severity::Good}},
            .headline = meal_headline,
            .otherwise = tr("the meal neither hurts nor sickens you"),
            .values = {{"intrinsic", tr("intrinsic gained")}, {"damage", tr("damage"), Quantity::Worse::Higher}},
            .assumptions = {tr("The corpse is whole, and has never been on ice or found rotten."),
                            tr("You eat to the end unless the game stops you.")},
            .supposes = meal_suppositions,
            .rule = eating_rule};
}

} // namespace farlook::rules
