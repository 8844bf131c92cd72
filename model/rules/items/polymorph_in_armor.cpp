#include "model/question/scenario.h"
#include "model/rules/common/abilities.h"
#include "model/rules/items/armor_fit.h"
#include "model/rules/items/dragons.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::rules {
namespace {

bool is_body_armor(const ItemKind& kind) {
    return kind.slot == Slot::Suit;
}

/// The hero is human, and asking for a human form only remakes them.
std::vector<std::string> sequels_to_merging(const Game& game) {
    std::vector<std::string> names{"expires"};
    for (const Species& species : game.monsters()) {
        if (!species.has(Trait::NoPolymorph) && !species.has(Trait::Human)) {
            names.push_back(species.name);
        }
    }
    return names;
}

Item suit_of(const Given& given) {
    const Item suit = given.item();
    if (!is_body_armor(*suit.kind)) {
        Given::refuse("item", in_quotes(suit.kind->name) + " is not body armor; try 'gray dragon scale mail'");
    }
    return suit;
}

/// The suit that is asked about takes the place of any in a hero's `wearing`.
Abilities abilities_in_suit(const Game& game, const Given& given, const Item& suit) {
    Abilities::Origins origins{.wearing = given.items("wearing")};
    std::erase_if(origins.wearing, [&](const Item& item) { return is_body_armor(*item.kind); });
    origins.wearing.push_back(suit);
    for (const std::string& intrinsic : given.list("intrinsics")) {
        origins.intrinsics.add(Term<Property>::named(intrinsic));
    }
    return {game, std::move(origins)};
}

class PolymorphInArmor {
public:
    PolymorphInArmor(const Game& game, const Given& given)
        : game_(&game),
          suit_(suit_of(given)),
          dragon_(dragon_of(game, *suit_.kind)),
          hero_(abilities_in_suit(game, given, suit_)),
          constitution_(given.integer("constitution")),
          trap_(given.is("source", "trap")),
          genocided_(given.flag("genocided")),
          expires_(given.is("then", "expires")),
          next_form_(given.has("then") && !expires_ ? &game.monster(given.text("then")) : nullptr) {
        for (const Item& item : hero_.origins().wearing) {
            if (item.kind->item_class == ItemClass::Armor && !is_body_armor(*item.kind)) {
                other_pieces_.push_back(item.kind);
            }
        }
        refuse_what_is_not_modelled(given);
    }

    Outcome operator()(Dice& dice) const {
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
    bool is_blocked() const {
        return hero_.has(Property::Unchanging) || (trap_ && hero_.has(Property::MagicResistance));
    }

    void refuse_what_is_not_modelled(const Given& given) const {
        if (hero_.has(Property::PolymorphControl) && !is_blocked()) {
            Given::refuse("wearing",
                          "with polymorph control you choose the form; leave the ring out to ask about losing control");
        }
        const Item* boots = hero_.worn(Slot::Boots);
        if (trap_ && boots != nullptr && boots->kind->material == Material::Iron &&
            game_->flag("polymorph-in-armor/iron-boots-take-the-trap")) {
            Given::refuse("wearing",
                          "a trap polymorphs iron footwear in place of you; leave the " + boots->kind->name + " out");
        }
        if (genocided_ && dragon_ == nullptr) {
            Given::refuse("genocided", "this applies only to dragon armor; use genocided=no");
        }
        if (given.has("then") && (dragon_ == nullptr || genocided_ || is_blocked())) {
            Given::refuse("then", "you do not merge with this armor, so nothing follows; leave it out");
        }
    }

    Outcome risk_system_shock(Dice& dice) const {
        if (!dice.chance(19 - constitution_, 20,
                         {tr("System shock: a roll of 0 to 19 beats your Constitution"), "polymorph-in-armor/shock"})) {
            dice.assume(tr("Without system shock you take a random form, which may burst or shed this armor."));
            return {};
        }
        dice.say("You shudder for a moment.", "system-shock");
        return Outcome()
            .happen("system-shock")
            .set("damage", dice.uniform(1, 30, {tr("Damage from the shock"), "polymorph-in-armor/damage"}));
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
        const bool reverts = !is_dragon_scales(*suit_.kind) && game_->flag("polymorph-in-armor/mail-reverts");
        dice.note({tr("Dragon armor decides the form, with no risk of system shock"), "polymorph-in-armor/merge"});
        if (reverts) {
            dice.say("Your " + replaced(suit_.kind->name, " dragon ", " ") +
                         " reverts to scales as you merge with them.",
                     "reverted-to-scales");
        } else {
            dice.say("You merge with your scaly armor.", "became-dragon");
        }
        ArmorFate other = ArmorFate::Worn;
        for (const ItemKind* piece : other_pieces_) {
            other = piece_on_dragon(dice, *game_, *piece);
            if (other_pieces_.size() > 1) {
                dice.assume(
                    (other == ArmorFate::Destroyed ? tr("Your %1 is destroyed.") : tr("Your %1 falls to the floor."))
                        .arg(piece->name));
            }
        }
        Outcome outcome = with_suit(afterwards(dice));
        outcome.happen("became-dragon").happen("reverted-to-scales", reverts);
        outcome.set("form", dragon_->name).set("armor-class", armor_class_as_dragon(dice));
        return other_pieces_.size() == 1 ? outcome.set("other-armor", armor_fate_name(other)) : outcome;
    }

    int armor_class_as_dragon(Dice& dice) const {
        dice.note(
            {tr("Embedded armor adds nothing to the dragon's own armor class"), "polymorph-in-armor/armor-class"});
        int armor_class = dragon_->ac;
        for (const Item& item : hero_.origins().wearing) {
            armor_class -= item.is("ring of protection") ? item.enchantment : item.is("amulet of guarding") ? 2 : 0;
        }
        return armor_class;
    }

    ArmorFate afterwards(Dice& dice) const {
        if (!expires_ && next_form_ == nullptr) {
            return ArmorFate::Embedded;
        }
        const bool human_again =
            expires_ || dice.one_in(5, {tr("You are remade as a human instead"), "polymorph-in-armor/remade"});
        if (!human_again && next_form_ == dragon_) {
            return ArmorFate::Embedded;
        }
        dice.note({tr("In any other form the armor is worn again"), "polymorph-in-armor/skin"});
        dice.say("Your skin returns to its original form.");
        return human_again ? ArmorFate::Worn : suit_in_form(dice, *next_form_);
    }

    const Game* game_;
    Item suit_;
    const Species* dragon_;
    Abilities hero_;
    int constitution_;
    bool trap_;
    bool genocided_;
    bool expires_;
    const Species* next_form_;
    std::vector<const ItemKind*> other_pieces_;
};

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
                       parameter::wearing(), parameter::flag("genocided", tr("That dragon is genocided")).folded(),
                       parameter::name("then", tr("Afterwards"), sequels_to_merging)
                           .explained(tr("The form expires, or you ask for this one in a second, controlled polymorph"))
                           .folded()},
        .events = {{"system-shock", tr("you suffer system shock"), Severity::Bad},
                   {"reverted-to-scales", tr("the mail reverts to scales"), Severity::Bad},
                   {"became-dragon", tr("you merge with the armor and become a dragon"), Severity::Neutral},
                   {"keeps-property", tr("the dragon armor still gives its property"), Severity::Good}},
        .otherwise = tr("you escape system shock"),
        .values = {{"armor", tr("body armor")},
                   {"other-armor", tr("other armor")},
                   {"form", tr("form")},
                   {"armor-class", tr("armor class"), Quantity::Worse::Higher},
                   {"enchantment", tr("enchantment"), Quantity::Worse::Lower},
                   {"damage", tr("damage"), Quantity::Worse::Higher}},
        .assumptions =
            {tr("You are a human in your natural form, no lycanthrope, and have no polymorph control at first."),
             tr("You survive system shock and being remade, and have no divine or spell protection."),
             tr("A potion is uncursed, and holds no ghost or djinni.")},
        .rule = make_rule<PolymorphInArmor>,
    };
}

} // namespace farlook::rules
