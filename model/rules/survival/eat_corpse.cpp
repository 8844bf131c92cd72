#include "model/question/scenario.h"
#include "model/rules/survival/meal.h"

namespace farlook::rules {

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
                           parameter::intrinsics(Digestion::relevant_intrinsics()),
                           parameter::integer("hp", tr("Hit points"), 1, 10'000, 200), parameter::role().folded(),
                           parameter::race(), parameter::alignment().folded()},
            .events = {{"stoned", tr("you turn to stone"), Severity::Fatal},
                       {"died", tr("you die"), Severity::Fatal},
                       {"food-poisoning", tr("you get deadly food poisoning"), Severity::Fatal},
                       {"slimed", tr("you start turning to slime"), Severity::Fatal},
                       {"lycanthropy", tr("you catch lycanthropy"), Severity::Bad},
                       {"cannibalism", tr("you are punished for cannibalism"), Severity::Bad},
                       {"polymorphed", tr("you polymorph"), Severity::Bad},
                       {"poisoned", tr("you are poisoned"), Severity::Bad},
                       {"passed-out", tr("you pass out"), Severity::Bad},
                       {"aggravate-monster", tr("you gain aggravate monster"), Severity::Bad},
                       {"hallucinating", tr("you hallucinate"), Severity::Bad},
                       {"stunned", tr("you are stunned"), Severity::Bad},
                       {"acid-burn", tr("acid burns you"), Severity::Bad},
                       {"mildly-ill", tr("you are mildly ill"), Severity::Bad},
                       {"blinded", tr("you are blinded"), Severity::Bad},
                       {"confused", tr("you are confused"), Severity::Bad},
                       {"rotten", tr("the corpse is rotten"), Severity::Bad},
                       {"gained-level", tr("you gain a level"), Severity::Good},
                       {"gained-strength", tr("you gain Strength"), Severity::Good},
                       {"gained-intelligence", tr("you gain Intelligence"), Severity::Good},
                       {"gained-energy", tr("your maximum energy rises"), Severity::Good}},
            .otherwise = tr("the meal neither hurts nor sickens you"),
            .values = {{"intrinsic", tr("intrinsic gained")}, {"damage", tr("damage"), Quantity::Worse::Higher}},
            .assumptions = {tr("The corpse is whole, and has never been on ice or found rotten."),
                            tr("You have only the listed intrinsics: your role and race add none."),
                            tr("You are in your own form, with full energy and middling attributes, and cannot choke."),
                            tr("You eat to the end unless the game stops you.")},
            .rule = make_rule<Meal>};
}

} // namespace farlook::rules
