#include "model/mechanics/generation/new_item.h"
#include "model/question/answer.h"
#include "model/question/scenario.h"
#include "model/reading/items/item_line.h"
#include "model/rules/verdicts.h"

namespace farlook::rules {
namespace {

bool is_ordinary_find(const ItemKind& kind) {
    const bool is_special = kind.has(ItemFlag::Unique) || kind.name.starts_with("glob of ") ||
                            kind.name == "scroll of mail" || kind.name.ends_with("Amulet of Yendor");
    return !is_special && ItemClass(kind.item_class) != ItemClass::Coin && ItemClass(kind.item_class) <= ItemClass::Gem;
}

using Find = std::pair<const ItemKind*, NewCondition>;

/// Each kind that it may be is as likely as it is common. What the game has printed of it rules out the rest.
Distribution<Find> finds_that_fit(const Game& game, const ItemLine& line, int experience_level) {
    const std::optional<CurseStatus> status = line.printed ? line.evident_curse_status() : std::nullopt;
    std::map<ConditionRecipe, Distribution<NewCondition>> made;
    Distribution<Find> finds;
    Fraction total;
    Budget budget;
    for (const ItemKind* kind : line.candidates) {
        const int weight = line.kind() != nullptr ? 1 : is_ordinary_find(*kind) ? kind->frequency : 0;
        const ConditionRecipe recipe(game, *kind);
        if (!made.contains(recipe)) {
            Dice dice(budget);
            made[recipe] = dice.explore([&] { return new_condition(dice, recipe, experience_level); });
        }
        for (const auto& [condition, chance] : made.at(recipe)) {
            if (weight > 0 && status.value_or(condition.curse_status) == condition.curse_status &&
                (!line.printed || line.enchantment.value_or(condition.enchantment) == condition.enchantment)) {
                total += finds[{kind, condition}] = chance * weight;
            }
        }
    }
    if (finds.empty()) {
        Given::refuse("item", tr("no random item is made like this one; give just a kind, such as 'long sword'"));
    }
    for (auto& entry : finds) {
        entry.second /= total;
    }
    return finds;
}

class FoundItem {
public:
    FoundItem(const Game& game, const Given& given) : game_(&game), level_(given.her().level()) {
        const ItemLine line = given.line();
        kind_ = line.kind();
        if (line.artifact != nullptr) {
            Given::refuse("item", tr("give just the kind, '%1'").arg(line.candidates.front()->name));
        }
        if (kind_ != nullptr && !is_ordinary_find(*kind_)) {
            Given::refuse("item", tr("the %1 is not made as random items are; try 'long sword'").arg(kind_->name));
        }
        if (line.printed || kind_ == nullptr) {
            finds_ = finds_that_fit(game, line, level_);
        }
        // An artifact would show its name.
        if (!line.printed) {
            artifacts_ = given.integer("artifacts");
        }
    }

    Outcome operator()(Dice& dice) const {
        const auto [kind, condition] = roll_find(dice);
        const NewItem item = new_item(dice, *game_, *kind, condition, artifacts_);
        const CurseStatus status = item.condition.curse_status;
        return Outcome()
            .happen("artifact", item.artifact != nullptr)
            .happen("erodeproof", item.erodeproof)
            .happen("greased", item.greased)
            .happen("eroded", item.eroded)
            .happen("poisoned", item.poisoned)
            .happen("locked", item.locked)
            .happen("trapped", item.trapped)
            .set("curse-status", status == CurseStatus::Cursed    ? "cursed"
                                 : status == CurseStatus::Blessed ? "blessed"
                                                                  : "uncursed")
            .set("enchantment", item.condition.enchantment)
            .set("charges", item.charges)
            .set("quantity", item.quantity);
    }

private:
    Find roll_find(Dice& dice) const {
        if (!finds_.empty()) {
            dice.assume(tr("Of what it looks like, only its possible kinds, curse status and enchantment are used."));
            return dice.draw({tr("What it is, among the random items that look so"), "generation/item"},
                             [&] { return finds_; });
        }
        return {kind_, dice.merge({tr("Curse status and enchantment"), "generation/item"},
                                  [&] { return new_condition(dice, ConditionRecipe(*game_, *kind_), level_); })};
    }

    const Game* game_;
    const ItemKind* kind_ = nullptr; ///< Null if it may be several.
    int level_;
    std::optional<int> artifacts_;
    Distribution<Find> finds_;
};

/// Of one whose curse status is known, what is left to know.
Phrase curse_headline(const Answer& answer, const Given& /*given*/) {
    auto statuses = answer.value("curse-status");
    if (statuses.size() > 1) {
        return Phrase::list({chance_sentence(tr("it is cursed"), statuses["cursed"]),
                             chance_sentence(tr("it is blessed"), statuses["blessed"])},
                            " ");
    }
    const std::string status = amount_text(statuses.begin()->first);
    std::vector<Phrase> sentences{status == "cursed"    ? tr("It is cursed.")
                                  : status == "blessed" ? tr("It is blessed.")
                                                        : tr("It is uncursed.")};
    if (auto points = answer.value("enchantment"); points.size() > 1) {
        sentences.push_back(tr("Its enchantment is %1.").arg(range_phrase(points)));
        sentences.push_back(chance_sentence(tr("it is +0"), points[0L]));
    }
    if (answer.value("charges").size() > 1) {
        sentences.push_back(tr("It was made with %1 charges.").arg(range_phrase(answer.value("charges"))));
    }
    return Phrase::list(std::move(sentences), " ");
}

} // namespace

Scenario found_item() {
    return {
        .name = "found-item",
        .activity = Activity::Exploring,
        .question = tr("I found one of these: is it cursed, enchanted, charged?"),
        .keywords = {"chance item is cursed", "how many charges", "random enchantment", "random artifact"},
        .parameters = {parameter::item("item", tr("Item"), is_ordinary_find)
                           .required("long sword")
                           .left_open()
                           .explained(tr("A kind, a look such as 'jade ring', or a line of your inventory.")),
                       parameter::experience_level().explained(tr("Yours when the level was made.")),
                       parameter::integer("artifacts", tr("Artifacts made so far"), 0, 30, 0).folded()},
        .events = {{"trapped", tr("it is trapped"), Severity::Neutral},
                   {"eroded", tr("it is eroded"), Severity::Neutral},
                   {"locked", tr("it is locked"), Severity::Neutral},
                   {"artifact", tr("it is an artifact"), Severity::Good},
                   {"erodeproof", tr("it is proof against erosion"), Severity::Good},
                   {"greased", tr("it is greased"), Severity::Good},
                   {"poisoned", tr("it is poisoned"), Severity::Good}},
        .headline = curse_headline,
        .otherwise = tr("none of these"),
        .values = {{"curse-status", tr("curse status")},
                   {"enchantment", tr("enchantment"), Quantity::Worse::Lower},
                   {"charges", tr("charges"), Quantity::Worse::Lower},
                   {"quantity", tr("stack size"), Quantity::Worse::Lower}},
        .assumptions = {tr("It was made at random on the floor, outside the Quest, and nothing has touched it."),
                        tr("It is not from a bones pile, where most items are cursed."),
                        tr("No artifact of its kind exists yet.")},
        .rule = make_rule<FoundItem>,
    };
}

} // namespace farlook::rules
