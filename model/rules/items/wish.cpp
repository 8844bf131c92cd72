#include "model/question/answer.h"
#include "model/question/scenario.h"
#include "model/rules/items/artifact_wish.h"
#include "model/rules/items/enchanting.h"
#include "model/rules/items/wish_text.h"
#include "model/rules/verdicts.h"
#include "model/text/lists.h"

namespace farlook::rules {
namespace {

Rule wishing_rule(const Game& game, const Given& given) {
    const Wish wish = read_wish(game, given.text("text"));
    const bool species_granted = grants_species(wish);
    const auto artifact = wish.artifact != nullptr ? std::optional(artifact_wish(given, *wish.artifact)) : std::nullopt;
    return [her = given.her(), wish, species_granted, artifact](Dice& dice) {
        using enum ArtifactWish::Result;
        const ArtifactWish::Result result = artifact ? (*artifact)(dice) : Granted;
        if (result == Wasted) {
            return Outcome().happen("wasted");
        }
        const Wished got = grant_wish(dice, her, wish);
        const bool substituted = result == PlainItem || got.kind != wish.kind || !species_granted;
        Outcome outcome;
        if (got.kind != wish.kind) {
            outcome.set("item", got.kind->name);
        }
        outcome.set("quantity", got.quantity);
        if (got.charges) {
            outcome.set("charges", *got.charges).happen("cancelled", *got.charges < 0);
        }
        if (got.enchantment) {
            outcome.set("enchantment", *got.enchantment);
        }
        if (got.curse_status) {
            outcome.set("curse-status", curse_status_name(*got.curse_status));
        }
        const bool in_hand = !artifact || result != Granted || receive_artifact(dice, her, *wish.artifact, outcome);
        return outcome.happen("substituted", substituted)
            .happen("cursed", got.cursed_unasked)
            .happen("erodeproof", got.erodeproof)
            .happen("greased", got.greased)
            .happen("as-asked", in_hand && !substituted && !got.falls_short);
    };
}

std::vector<std::string> wishable_names(const Game& game) {
    std::vector<std::string> names =
        parameter::item("text", {}, [](const ItemKind& kind) { return !kind.has(ItemFlag::NoWish); }).suggestions(game);
    for (const Artifact& artifact : game.artifacts()) {
        add_once(names, artifact.name);
    }
    return names;
}

Phrase wish_headline(const Answer& answer, const Given& /*given*/) {
    const Distribution<Amount>& instead = answer.value("item");
    if (instead.size() == 1) {
        return tr("For certain, %1: %2.")
            .arg(answer.question.scenario->event("substituted").title)
            .arg(amount_text(instead.begin()->first));
    }
    if (answer.chance("evaded") > 0) {
        return event_sentence(answer, "evaded");
    }
    std::vector<Phrase> sentences{event_sentence(answer, "as-asked")};
    if (const Distribution<Amount>& charges = answer.value("charges"); charges.size() > 1) {
        sentences.push_back(tr("Charges: %1 to %2.")
                                .arg(amount_text(charges.begin()->first))
                                .arg(amount_text(charges.rbegin()->first)));
    }
    return Phrase::list(std::move(sentences), " ");
}

} // namespace

Scenario wish() {
    std::vector<Quantity> values = enchanted_values();
    values.push_back({"quantity", tr("quantity"), Quantity::Worse::Lower});
    values.push_back({"charges", tr("charges"), Quantity::Worse::Lower});
    values.push_back({"item", tr("what comes in its place")});
    return {
        .name = "wish",
        .activity = Activity::Getting,
        .question = tr("What do I really get if I wish for this?"),
        .keywords = {"wishing", "wand of wishing", "+2 or +3", "wish for 2 scrolls", "best wish"},
        .parameters =
            {parameter::text("text", tr("Wish"), wishable_names).required("blessed greased +2 gray dragon scale mail"),
             parameter::luck(), artifact_count_parameter().folded(), wisher_role_parameter(),
             parameter::alignment().folded(), parameter::hero("hp").folded(), parameter::experience_level().folded()},
        .events =
            with_touch_events({rare_event("wasted", tr("the artifact vanishes, and the wish is wasted"), Severity::Bad),
                               rare_event("substituted", tr("you get something else in its place"), Severity::Bad),
                               rare_event("cancelled", tr("it comes cancelled"), Severity::Bad),
                               rare_event("cursed", tr("it comes cursed, unasked"), Severity::Bad),
                               {"as-asked", tr("you get all that you asked for"), Severity::Good},
                               rare_event("granted", tr("the artifact appears"), Severity::Good),
                               {"erodeproof", tr("it comes erodeproof"), Severity::Good},
                               {"greased", tr("it comes greased"), Severity::Good}}),
        .headline = wish_headline,
        .closing = uncounted_artifacts,
        .otherwise = tr("you get less than you asked for"),
        .values = std::move(values),
        .assumptions = {tr("You spell the name out in the game, which knows no abbreviations."),
                        tr("It is an ordinary game after its first turn, and you are not on the Quest.")},
        .rule = wishing_rule,
    };
}

} // namespace farlook::rules
