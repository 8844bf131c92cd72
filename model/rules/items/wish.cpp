#include "model/mechanics/generation/new_condition.h"
#include "model/mechanics/generation/wished_figures.h"
#include "model/mechanics/materials.h"
#include "model/question/answer.h"
#include "model/question/scenario.h"
#include "model/rules/items/artifact_wish.h"
#include "model/rules/items/enchanting.h"
#include "model/rules/items/wish_text.h"
#include "model/rules/verdicts.h"

#include <algorithm>
#include <cstdlib>

namespace farlook::setting {
constexpr Setting<bool> objects_may_start_treated{"wish/objects-may-start-treated"};
constexpr Setting<bool> proofs_any_class{"wish/proofs-any-class"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

bool holds_charges(const ItemKind& kind) {
    return kind.has(ItemFlag::Charged) && !takes_enchantment(kind) &&
           (kind.item_class == ItemClass::Wand || kind.item_class == ItemClass::Tool);
}

class Wish {
public:
    Wish(const Game& game, const Given& given)
        : game_(&game),
          her_(given.her()),
          wish_(read_wish(game, given.text("text"))),
          grants_species_(grants_species(wish_)) {
        if (wish_.artifact != nullptr) {
            artifact_.emplace(given, *wish_.artifact);
        }
    }

    Outcome operator()(Dice& dice) const {
        Received got;
        if (artifact_) {
            const ArtifactWish::Result result = (*artifact_)(dice);
            if (result == ArtifactWish::Result::Wasted) {
                return Outcome().happen("wasted");
            }
            got.outcome.happen(result == ArtifactWish::Result::Granted ? "granted" : "substituted");
            got.as_asked = result == ArtifactWish::Result::Granted;
        }
        const ItemKind* substitute = substitute_for(dice, *game_, *wish_.kind);
        const ItemKind& kind = substitute != nullptr ? *substitute : *wish_.kind;
        if (!grants_species_) {
            dice.note({tr("That species is not to be had so, and a random one comes"), "wish/species"});
        }
        if (substitute != nullptr || !grants_species_) {
            got.outcome.happen("substituted");
            got.as_asked = false;
        }
        if (substitute != nullptr) {
            got.outcome.set("item", kind.name);
        }
        got.set("quantity", artifact_ ? 1 : wished_quantity(dice, *game_, kind, wish_.count), wish_.count);
        add_condition(dice, kind, got);
        add_treatment(dice, kind, got);
        return got.outcome.happen("as-asked", got.as_asked);
    }

private:
    struct Received {
        Outcome outcome;
        bool as_asked = true;

        void set(std::string_view key, int value, std::optional<int> asked) {
            outcome.set(key, value);
            as_asked = as_asked && (!asked || value == *asked || (key == "quantity" && value > *asked));
        }
    };

    bool unlucky() const { return her_.luck() < 0; }

    /// The wish starts from a random object. Only what can show through is kept of it.
    NewCondition own_condition(Dice& dice, const ItemKind& kind) const {
        const int size = takes_enchantment(kind) ? std::abs(wish_.enchantment.value_or(0)) : 0;
        if (size < 2 && wish_.curse_status) {
            return {};
        }
        return dice.merge({tr("The random object that the wish starts from"), "wish/rule"}, [&] {
            const NewCondition own = new_condition(dice, ConditionRecipe(*game_, kind), her_.level());
            const bool cursed = !wish_.curse_status && own.curse_status == CurseStatus::Cursed;
            return NewCondition{size > 1 && own.enchantment >= size ? size : 0,
                                cursed ? CurseStatus::Cursed : CurseStatus::Uncursed};
        });
    }

    void add_condition(Dice& dice, const ItemKind& kind, Received& got) const {
        const NewCondition own = own_condition(dice, kind);
        bool negative = wish_.enchantment.value_or(0) < 0 || wish_.charges.value_or(0) < 0;
        if (holds_charges(kind)) {
            const std::optional<int> asked = wish_.charges ? wish_.charges : wish_.enchantment;
            const int charges = wished_charges(dice, *game_, kind, asked);
            got.set("charges", charges, asked);
            got.outcome.happen("cancelled", charges < 0);
            got.as_asked = got.as_asked && (asked || charges > 0);
        } else if (wish_.enchantment && takes_enchantment(kind)) {
            const int points =
                wished_enchantment(dice, *wish_.enchantment, own.enchantment, *wish_.enchantment > 2 && unlucky());
            negative = negative || points < 0;
            got.set("enchantment", points, wish_.enchantment);
        } else if (wish_.enchantment) {
            dice.note({tr("This takes no enchantment"), "wish/enchantment"});
            got.outcome.set("enchantment", kind.name == "scroll of mail" ? 1 : 0); // That marks it as wished for.
        }
        if (kind.item_class == ItemClass::Coin) {
            return;
        }
        bool cursed = negative || own.curse_status == CurseStatus::Cursed;
        if (wish_.curse_status) {
            if (unlucky()) {
                dice.note({tr("With negative Luck, any curse status asked for comes out cursed"), "wish/curse"});
            }
            got.outcome.set("curse-status", curse_status_name(unlucky() ? CurseStatus::Cursed : *wish_.curse_status));
            cursed = unlucky() && wish_.curse_status != CurseStatus::Cursed;
        }
        got.outcome.happen("cursed", cursed);
        got.as_asked = got.as_asked && !cursed;
    }

    void add_treatment(Dice& dice, const ItemKind& kind, Received& got) const {
        const Game& game = *game_;
        const bool may_be_treated = game[setting::objects_may_start_treated] && erosion_matters(kind) &&
                                    is_damageable(game, kind) && kind.name != "worm tooth" &&
                                    kind.name != "unicorn horn";
        const bool proofable = (is_damageable(game, kind) || kind.name == "crysknife") &&
                               (erosion_matters(kind) || game[setting::proofs_any_class]);
        if (!wish_.erodeproof) {
            got.outcome.happen("erodeproof", may_be_treated && dice.one_in(100, {tr("It happens to be erodeproof"),
                                                                                 "wish/random-proof"}));
        } else if (!proofable) {
            dice.note({tr("What cannot erode is not made erodeproof"), "wish/proof"});
        } else if (unlucky()) {
            dice.note({tr("With negative Luck, erodeproofing is refused"), "wish/proof"});
            got.as_asked = false;
        } else {
            got.outcome.happen("erodeproof");
        }
        if (wish_.poisoned && unlucky()) {
            dice.note({tr("With negative Luck, poison is refused"), "wish/poison"});
            got.as_asked = false;
        }
        got.outcome.happen("greased", wish_.greased ||
                                          (may_be_treated &&
                                           dice.one_in(1000, {tr("It happens to be greased"), "wish/random-grease"})));
    }

    const Game* game_;
    Character her_;
    WishText wish_;
    bool grants_species_;
    std::optional<ArtifactWish> artifact_;
};

std::vector<std::string> wishable_names(const Game& game) {
    std::vector<std::string> names =
        parameter::item("text", {}, [](const ItemKind& kind) { return !kind.has(ItemFlag::NoWish); }).suggestions(game);
    for (const Artifact& artifact : game.artifacts()) {
        if (std::ranges::find(names, artifact.name) == names.end()) {
            names.push_back(artifact.name);
        }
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
             parameter::luck(), ArtifactWish::count_parameter().folded(), ArtifactWish::role_parameter(),
             parameter::experience_level().folded()},
        .events = {rare_event("wasted", tr("the artifact vanishes, and the wish is wasted"), Severity::Bad),
                   rare_event("substituted", tr("you get something else in its place"), Severity::Bad),
                   rare_event("cancelled", tr("it comes cancelled"), Severity::Bad),
                   rare_event("cursed", tr("it comes cursed, unasked"), Severity::Bad),
                   {"as-asked", tr("you get all that you asked for"), Severity::Good},
                   rare_event("granted", tr("the artifact appears"), Severity::Good),
                   {"erodeproof", tr("it comes erodeproof"), Severity::Good},
                   {"greased", tr("it comes greased"), Severity::Good}},
        .headline = wish_headline,
        .otherwise = tr("you get less than you asked for"),
        .values = std::move(values),
        .assumptions = {tr("You spell the name out in the game, which knows no abbreviations."),
                        tr("It is an ordinary game after its first turn, and you are not on the Quest.")},
        .rule = make_rule<Wish>,
    };
}

} // namespace farlook::rules
