#include "model/character/gear.h"
#include "model/mechanics/armor_fit.h"
#include "model/mechanics/fate.h"
#include "model/mechanics/potions/new_body_blast.h"
#include "model/mechanics/potions/polymorph.h"
#include "model/mechanics/potions/undressing.h"
#include "model/mechanics/religion/offering.h"
#include "model/mechanics/scrolls/dragons.h"
#include "model/mechanics/traps/encounter.h"
#include "model/question/answer.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/rules/items/enchanting.h"
#include "model/rules/verdicts.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> mail_reverts{"polymorph-in-armor/mail-reverts"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

bool is_body_armor(const ItemKind& kind) {
    return kind.slot == Slot::Suit;
}

/// Asking for a human form only remakes her.
std::vector<std::string> sequels_to_merging(const Game& game) {
    std::vector<std::string> names{"expires"};
    for (const Species& species : game.monsters()) {
        if (!species.has(Trait::NoPolymorph) && !species.has(Trait::Human)) {
            names.push_back(species.name);
        }
    }
    return names;
}

Possession suit_of(const Given& given) {
    Possession suit = given.item();
    if (!is_body_armor(*suit.kind)) {
        Given::refuse("item", tr("%1 is not body armor; try 'gray dragon scale mail'").arg(in_quotes(suit.kind->name)));
    }
    return suit;
}

Outcome& record_other_pieces(Outcome& outcome, const Undressing& end) {
    return outcome.happen("other-destroyed", end.destroys_another).happen("other-dropped", end.drops_another);
}

class PolymorphInArmor {
public:
    PolymorphInArmor(const Game& game, const Given& given)
        : game_(&game),
          suit_(suit_of(given)),
          dragon_(dragon_of(game, *suit_.kind)),
          hero_(dressed_in(given.her(), suit_)),
          trap_(given.is("source", "trap")),
          genocided_(given.flag("genocided")),
          expires_(given.is("then", "expires")),
          next_form_(given.has("then") && !expires_ ? &game.monster(given.text("then")) : nullptr) {
        for (const Item& item : hero_.pack()) {
            if (item.worn && item.kind->item_class == ItemClass::Armor && !is_body_armor(*item.kind)) {
                other_pieces_.push_back(item.kind);
            }
        }
        refuse_what_is_not_modelled(given);
    }

    Outcome operator()(Dice& dice) const {
        if (boots_take_the_trap()) {
            dice.note({tr("The trap polymorphs your iron footwear in place of you"), "polymorph-in-armor/iron-boots"});
            return dragon_ == nullptr ? Outcome() : with_suit(ArmorFate::Worn);
        }
        if (is_blocked()) {
            dice.note(hero_.has(Property::Unchanging)
                          ? Why{tr("Unchanging prevents any polymorph"),
                                trap_ ? "polymorph-in-armor/trap" : "polymorph-in-armor/unchanging"}
                          : Why{tr("Magic resistance stops a polymorph trap"), "polymorph-in-armor/trap"});
            if (trap_) {
                dice.say("You feel momentarily different.");
            }
            return dragon_ == nullptr ? Outcome() : unchanged();
        }
        if (dragon_ == nullptr) {
            return risk_system_shock(dice);
        }
        if (genocided_) {
            dice.note({tr("A genocided form cannot be taken"), "polymorph-in-armor/genocided"});
            dice.say("You feel rather " + dragon_->name + "-ish.");
            return unchanged();
        }
        return merge(dice);
    }

private:
    bool boots_take_the_trap() const { return trap_ && is_iron_shod(hero_); }

    bool is_blocked() const {
        return boots_take_the_trap() || hero_.has(Property::Unchanging) ||
               (trap_ && hero_.has(Property::MagicResistance));
    }

    void refuse_what_is_not_modelled(const Given& given) const {
        if (controls_polymorph(hero_) && !is_blocked()) {
            Given::cannot(tr("you have polymorph control, so you would choose the form"));
        }
        check_able_to_wear(given.her(), suit_);
        if (given.is("source", "potion")) {
            check_able_to_drink(hero_);
        } else if (!trap_) {
            check_has_hands(hero_);
            check_not_overtaxed(hero_);
        }
        if (next_form_ != nullptr && is_her_race(hero_, *next_form_)) {
            Given::refuse("then", tr("asking for your own race only remakes you; try then=expires"));
        }
        if (genocided_ && dragon_ == nullptr) {
            Given::refuse("genocided", tr("this applies only to dragon armor; use genocided=no"));
        }
        if (given.has("then") && (dragon_ == nullptr || genocided_ || is_blocked())) {
            Given::refuse("then", tr("you do not merge with this armor, so nothing follows; leave it out"));
        }
    }

    Outcome risk_system_shock(Dice& dice) const {
        Draught result(hero_);
        const int damage = polymorph_self(dice, hero_, result);
        if (result.has(PotionEffect::SystemShock)) {
            return Outcome().happen("system-shock").set("damage", damage).record(result.health.fate);
        }
        Outcome outcome;
        if (result.has(PotionEffect::Polymorphed) && !has_destined_form(hero_)) {
            const Undressing end = undressing_by_random_form(dice, hero_);
            record_other_pieces(outcome, end)
                .happen("armor-burst", end.suit == ArmorFate::Destroyed)
                .happen("armor-shed", end.suit == ArmorFate::Dropped);
        }
        return outcome.record(result.health.fate);
    }

    Outcome unchanged() const {
        Outcome outcome = with_suit(ArmorFate::Worn);
        return other_pieces_.size() == 1 ? outcome.set("other-armor", "worn") : outcome;
    }

    Outcome with_suit(ArmorFate fate) const {
        Outcome outcome;
        outcome.set("armor", armor_fate_name(fate));
        outcome.happen("keeps-property", fate == ArmorFate::Worn || fate == ArmorFate::Embedded);
        return fate == ArmorFate::Destroyed ? outcome : outcome.set("enchantment", suit_.enchantment);
    }

    Outcome merge(Dice& dice) const {
        const bool reverts = !is_dragon_scales(*suit_.kind) && (*game_)[setting::mail_reverts];
        dice.note({tr("Dragon armor decides the form, with no risk of system shock"), "polymorph-in-armor/merge"});
        if (reverts) {
            dice.say("Your " + replaced(suit_.kind->name, " dragon ", " ") +
                         " reverts to scales as you merge with them.",
                     "reverted-to-scales");
        } else {
            dice.say("You merge with your scaly armor.", "became-dragon");
        }
        check_outlives_blast_as_dragon(dice, hero_, *dragon_, hero_.hit_points());
        ArmorFate other = ArmorFate::Worn;
        for (const ItemKind* piece : other_pieces_) {
            other = piece_on_dragon(dice, *game_, *dragon_, *piece);
            if (other_pieces_.size() > 1) {
                dice.assume(
                    (other == ArmorFate::Destroyed ? tr("Your %1 is destroyed.") : tr("Your %1 falls to the floor."))
                        .arg(piece->name));
            }
        }
        Fate fate(hero_);
        Outcome outcome = with_suit(afterwards(dice, fate)).record(fate);
        record_other_pieces(outcome, undressing_by(hero_, *dragon_))
            .happen("became-dragon")
            .happen("reverted-to-scales", reverts);
        outcome.set("form", dragon_->name).set("armor-class", armor_class_as_dragon(dice));
        return other_pieces_.size() == 1 ? outcome.set("other-armor", armor_fate_name(other)) : outcome;
    }

    int armor_class_as_dragon(Dice& dice) const {
        dice.note(
            {tr("Embedded armor adds nothing to the dragon's own armor class"), "polymorph-in-armor/armor-class"});
        std::vector<Possession> jewelry = hero_.pack();
        std::erase_if(jewelry, [](const Possession& item) { return item.kind->item_class == ItemClass::Armor; });
        return dragon_->ac - armor_points(jewelry) - hero_.protection();
    }

    ArmorFate afterwards(Dice& dice, Fate& fate) const {
        if (!expires_ && next_form_ == nullptr) {
            return ArmorFate::Embedded;
        }
        const bool human_again =
            expires_ || dice.one_in(5, {tr("You are remade in your own form instead"), "polymorph-in-armor/remade"});
        if (human_again && !expires_ && remaking_takes_last_level(dice, hero_)) {
            die(dice, hero_, fate);
        } else if (human_again && !expires_) {
            check_outlives_blast_remade(dice, hero_, hero_.hit_points(), std::max(hero_.level() - 2, 1));
        } else {
            check_outlives_blast_in_form(dice, hero_, hero_.hit_points());
        }
        if (!human_again && next_form_ == dragon_) {
            return ArmorFate::Embedded;
        }
        dice.note({tr("In any other form the armor is worn again"), "polymorph-in-armor/skin"});
        dice.say("Your skin returns to its original form.");
        return human_again ? ArmorFate::Worn : suit_in_form(dice, *game_, *next_form_, *suit_.kind);
    }

    const Game* game_;
    Possession suit_;
    const Species* dragon_;
    Character hero_;
    bool trap_;
    bool genocided_;
    bool expires_;
    const Species* next_form_;
    std::vector<const ItemKind*> other_pieces_;
};

Phrase polymorph_headline(const Answer& answer, const Given& given) {
    std::vector<Phrase> sentences{
        event_sentence(answer, given.item().kind->is_dragon_armor() ? "became-dragon" : "system-shock")};
    for (const char* loss : {"reverted-to-scales", "armor-burst", "other-destroyed"}) {
        if (answer.chance(loss) > 0) {
            sentences.push_back(event_sentence(answer, loss));
        }
    }
    const Character her = dressed_in(given.her(), given.item());
    if (!given.item().kind->is_dragon_armor() && has_destined_form(her) && !her.has(Property::Unchanging)) {
        sentences.push_back(tr("The shape that you shift to may burst or shed this armor."));
    }
    return Phrase::list(std::move(sentences), " ");
}

} // namespace

Scenario polymorph_in_armor() {
    return {
        .name = "polymorph-in-armor",
        .activity = Activity::Improving,
        .question = tr("What happens to me and my body armor if I polymorph without control?"),
        .keywords = {"polymorph trap", "merge with scales", "system shock", "turn into a dragon", "break out of armor"},
        .parameters = {parameter::item("item", tr("Body armor"), is_body_armor).required("+3 gray dragon scale mail"),
                       parameter::choice("source", tr("Cause"), {"potion", "wand", "trap"}),
                       parameter::intrinsics({"unchanging", "magic resistance"}), parameter::attribute("constitution"),
                       parameter::experience_level().by_default("10").folded(), parameter::wearing(),
                       parameter::flag("genocided", tr("That dragon is genocided")).folded(),
                       parameter::name("then", tr("Afterwards"), sequels_to_merging)
                           .explained(tr("The form expires, or you ask for this one in a second, controlled polymorph"))
                           .folded()},
        .events = {rare_event("armor-burst", tr("you burst out of the body armor, and destroy it"), Severity::Bad),
                   rare_event("other-destroyed", tr("your cloak or shirt is destroyed"), Severity::Bad),
                   {"system-shock", tr("you suffer system shock"), Severity::Bad},
                   {"reverted-to-scales", tr("the mail reverts to scales"), Severity::Bad},
                   rare_event("armor-shed", tr("the body armor falls off"), Severity::Neutral),
                   rare_event("other-dropped", tr("other armor falls off"), Severity::Neutral),
                   {"became-dragon", tr("you merge with the armor and become a dragon"), Severity::Neutral},
                   {"keeps-property", tr("the dragon armor still gives its property"), Severity::Good},
                   rare_death()},
        .headline = polymorph_headline,
        .otherwise = tr("none of these"),
        .values = {{"armor", tr("body armor")},
                   {"other-armor", tr("other armor")},
                   {"form", tr("form")},
                   {"armor-class", tr("armor class"), Quantity::Worse::Higher},
                   {"enchantment", tr("enchantment"), Quantity::Worse::Lower},
                   {"damage", tr("damage"), Quantity::Worse::Higher}},
        .assumptions = {tr("You have no protection from a spell."),
                        tr("A potion is uncursed, and holds no ghost or djinni.")},
        .rule = make_rule<PolymorphInArmor>,
    };
}

} // namespace farlook::rules
