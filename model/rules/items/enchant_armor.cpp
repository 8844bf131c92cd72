#include "model/question/scenario.h"
#include "model/rules/items/dragons.h"
#include "model/rules/items/melding.h"

namespace farlook::rules {
namespace {

bool is_piece_of_armor(const ItemKind& kind) {
    return kind.enchants_as_armor();
}

bool is_suit_of_armor(const ItemKind& kind) {
    return kind.slot == Slot::Suit;
}

class EnchantArmor {
public:
    EnchantArmor(const Game& game, const Given& given)
        : steps_(ArmorSteps::of(game)),
          piece_(item_to_enchant(given, is_piece_of_armor, "armor; try '+3 gray dragon scales'")),
          reading_(steps_.reading_for(game, given, piece_)),
          confused_(given.flag("confused")),
          may_have_properties_(game.flag("enchant-armor/object-properties-matter")),
          times_(given.tries()) {
        if (is_dragon_scales(*piece_.kind) && game.word("enchant-armor/scales") == "meld") {
            melding_.emplace(given, steps_, reading_, Enchanted::from(piece_));
        } else if (given.has("suit")) {
            Given::refuse("suit", "it matters only under dragon scales, in games where they meld; leave it out");
        }
    }

    Outcome operator()(Dice& dice) const {
        if (may_have_properties_) {
            dice.assume(piece_.material.empty() ? tr("The armor is of its usual material, and has no object property.")
                                                : tr("The armor has no object property."));
        }
        if (melding_ && melding_->applies()) {
            return (*melding_)(dice);
        }
        const Enchanted end = steps_.read_many(dice, reading_, Enchanted::from(piece_), times_, confused_);
        return enchanted_outcome(end).happen(confused_ ? "became-shield" : "became-mail", end.changed_kind);
    }

private:
    ArmorSteps steps_;
    Item piece_;
    ArmorReading reading_;
    bool confused_;
    bool may_have_properties_;
    Tries times_;
    std::optional<Melding> melding_;
};

} // namespace

Scenario enchant_armor() {
    return {
        .name = "enchant-armor",
        .activity = Activity::Improving,
        .question = tr("What happens to my armor if I read enchant armor?"),
        .keywords = {"safe to enchant", "overenchant", "evaporate", "make dragon scale mail", "erodeproof",
                     "rustproof armor", "meld dragon scales", "dragon scale shield"},
        .parameters = {parameter::item("item", tr("Armor"), is_piece_of_armor).required("+3 gray dragon scales"),
                       parameter::scroll(), parameter::flag("confused", tr("Confused")), parameter::role().folded(),
                       parameter::race().folded(),
                       parameter::item("suit", tr("Suit under the scales"), is_suit_of_armor)
                           .explained(tr("For variants in which scales are a cloak that melds onto a suit"))
                           .folded(),
                       parameter::flag("unidentified", tr("The scroll is unidentified")).folded(),
                       parameter::times(10)},
        .events = {{"evaporated", tr("the armor evaporates"), Severity::Bad},
                   {"became-mail", tr("the scales become scale mail"), Severity::Good},
                   {.key = "became-shield",
                    .title = tr("the scales become a shield"),
                    .severity = Severity::Good,
                    .only_in_variants = true},
                   {.key = "melded",
                    .title = tr("the scales meld onto the suit"),
                    .severity = Severity::Good,
                    .only_in_variants = true},
                   {.key = "became-dragon", .title = tr("you turn into a dragon"), .only_in_variants = true},
                   {"erodeproofed", tr("the armor ends up erodeproof"), Severity::Good}},
        .otherwise = tr("the armor survives"),
        .values = enchanted_values(),
        .assumptions = {tr("It is the only armor that you wear; otherwise the scroll may pick another piece.")},
        .rule = make_rule<EnchantArmor>,
    };
}

} // namespace farlook::rules
