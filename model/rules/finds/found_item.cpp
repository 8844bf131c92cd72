#include "model/mechanics/generation/new_item.h"
#include "model/question/answer.h"
#include "model/question/scenario.h"

namespace farlook::rules {
namespace {

bool is_ordinary_find(const ItemKind& kind) {
    const bool is_special = kind.has(ItemFlag::Unique) || kind.name.starts_with("glob of ") ||
                            kind.name == "scroll of mail" || kind.name.ends_with("Amulet of Yendor");
    return !is_special && ItemClass(kind.item_class) != ItemClass::Coin && ItemClass(kind.item_class) <= ItemClass::Gem;
}

class FoundItem {
public:
    FoundItem(const Game& game, const Given& given)
        : game_(&game), kind_(given.item().kind), level_(given.her().level()), artifacts_(given.integer("artifacts")) {
        if (given.item().artifact != nullptr) {
            Given::refuse("item", tr("give just the kind, '%1'").arg(kind_->name));
        }
        if (!is_ordinary_find(*kind_)) {
            Given::refuse("item", tr("the %1 is not made as random items are; try 'long sword'").arg(kind_->name));
        }
    }

    Outcome operator()(Dice& dice) const {
        const NewItem item = new_item(dice, *game_, *kind_, level_, artifacts_);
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
    const Game* game_;
    const ItemKind* kind_;
    int level_;
    int artifacts_;
};

Phrase curse_headline(const Answer& answer, const Given& /*given*/) {
    auto statuses = answer.value("curse-status");
    return tr("The chance that it is cursed is %1, and that it is blessed %2.")
        .arg(Phrase::chance(statuses["cursed"]))
        .arg(Phrase::chance(statuses["blessed"]));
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
                           .explained(tr("Only its kind is used.")),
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
