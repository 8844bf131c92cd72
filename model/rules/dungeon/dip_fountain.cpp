#include "model/question/scenario.h"
#include "model/rules/dungeon/dipping.h"
#include "model/rules/dungeon/effect_table.h"
#include "model/rules/dungeon/fountain.h"
#include "model/rules/dungeon/repeated_tries.h"

namespace farlook::rules {
namespace {

const std::vector<Event>& dip_fountain_events() {
    static const std::vector<Event> events = with_fountain_events({
        {"cursed", tr("the item is cursed"), Severity::Bad},
        {"lost-enchantment", tr("the item loses enchantment"), Severity::Bad},
        {"rusted", tr("the item rusts"), Severity::Bad},
        {"blanked", tr("the item is blanked")},
        {"diluted", tr("the potion is diluted")},
        {"lost-grease", tr("the grease washes off")},
        {"excalibur", tr("you get Excalibur"), Severity::Good},
        {"wish", tr("you get a wish"), Severity::Good},
        {"uncursed", tr("the item is uncursed"), Severity::Good},
        {"coins", tr("you find coins"), Severity::Good},
    });
    return events;
}

EffectTable fountain_dips(bool looted) {
    return {dip_fountain_events(),
            30,
            {{"none", looted ? 20 : 19, {}, tr("nothing happens")},
             {"curse", 1, {}, tr("the water curses")},
             {"uncurse", 4, {}, tr("the water lifts a curse")},
             {"water-demon", 1, water_demon_message},
             {"water-nymph", 1, water_nymph_message},
             {"water-moccasins", 1, moccasins_message},
             {"gem", looted ? 0 : 1, fountain_gem_message},
             {"gushed", looted ? 2 : 1, fountain_overflow_message},
             {"coins", looted ? 0 : 1, "Far below you, you see coins glistening in the water."}}};
}

bool is_dippable_kind(const ItemKind& kind) {
    switch (kind.item_class) {
    case ItemClass::Weapon:
    case ItemClass::Armor:
    case ItemClass::Scroll:
    case ItemClass::Spellbook:
        return true;
    case ItemClass::Potion:
        return kind.name != "potion of acid";
    default:
        return kind.has(ItemFlag::WeaponTool);
    }
}

Item dipped_item(const Given& given) {
    const Item item = given.item();
    if (!is_dippable_kind(*item.kind) || item.artifact != nullptr) {
        Given::refuse("item", "give a weapon, piece of armor, scroll, spellbook or potion that is neither acid nor an "
                              "artifact, as in 'item=long sword'");
    }
    if (item.worn || item.lit) {
        Given::refuse("item", "a worn or lit item is not modelled; take it off or put it out first");
    }
    return item;
}

void note_dip_changes(const Item& before, const Item& after, Outcome& outcome) {
    const bool potion = before.kind->item_class == ItemClass::Potion;
    outcome.happen("cursed", !before.cursed() && after.cursed())
        .happen("uncursed", before.cursed() && !after.cursed())
        .happen("rusted", after.erosion > before.erosion)
        .happen("lost-enchantment", after.kind == before.kind && after.enchantment < before.enchantment)
        .happen("lost-grease", before.greased && !after.greased)
        .happen("blanked", !potion && after.kind != before.kind)
        .happen("diluted", potion && (after.kind != before.kind || after.diluted != before.diluted));
}

class DipFountain {
public:
    DipFountain(const Game& game, const Given& given)
        : game_(&game),
          item_(dipped_item(given)),
          tries_(given.tries()),
          luck_(given.integer("luck")),
          depth_(given.integer("depth")),
          experienced_(given.integer("xl") >= 5),
          lawful_(given.is("alignment", "lawful")),
          lady_one_in_(game.number(given.is("role", "knight") ? "dip-fountain/knight-excalibur-one-in"
                                                              : "dip-fountain/excalibur-one-in")) {}

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        const Dipped last = repeat_tries(dice, Dipped{item_}, tries_, {tr("After the dips")}, outcome,
                                         [&](Dipped& state, Outcome& once) {
                                             const Item before = state.item;
                                             dip(dice, state, once);
                                             note_dip_changes(before, state.item, once);
                                             if (state.gone) {
                                                 state = {.gone = true, .excalibur = state.excalibur};
                                             }
                                         });
        return outcome.happen("excalibur", last.excalibur).happen("dried-up", last.gone);
    }

private:
    struct Dipped {
        Item item;
        bool looted = false;
        bool gone = false;
        bool excalibur = false;

        bool over() const { return gone; }
        Phrase describe() const {
            if (excalibur) {
                return tr("you get Excalibur");
            }
            return gone ? tr("the fountain is gone") : tr("the fountain is still there");
        }
        auto operator<=>(const Dipped&) const = default;
    };

    void dip(Dice& dice, Dipped& state, Outcome& outcome) const {
        if (lady_notices(dice)) {
            meet_lady(dice, state);
            return;
        }
        if (wet_by_dipping(dice, *game_, state.item, luck_) &&
            dice.one_in(2, {tr("After that the fountain does no more"), "dip-fountain/no-more"})) {
            return;
        }
        const std::string_view effect =
            (state.looted ? looted_ : fresh_).roll(dice, {tr("What the water does"), "dip-fountain/rule"}, outcome);
        if (effect == "curse") {
            state.item.curse_status = CurseStatus::Cursed;
        } else if (effect == "uncurse" && state.item.cursed()) {
            dice.say("The water glows for a moment.", "uncursed");
            state.item.curse_status = CurseStatus::Uncursed;
        } else if (effect == "uncurse") {
            dice.say("A feeling of loss comes over you.");
        } else if (effect == "water-demon") {
            roll_demon_wish(dice, depth_, outcome);
        }
        state.looted = state.looted || effect == "gem" || effect == "coins";
        state.gone = fountain_dries_up(dice);
    }

    bool lady_notices(Dice& dice) const {
        if (!item_.is("long sword")) {
            return false;
        }
        if (!experienced_ || item_.quantity != 1) {
            dice.note({tr("Excalibur needs a single long sword and experience level 5"), "dip-fountain/excalibur"});
            return false;
        }
        return dice.one_in(lady_one_in_, {tr("The Lady of the Lake notices"), "dip-fountain/excalibur"});
    }

    void meet_lady(Dice& dice, Dipped& state) const {
        state.gone = true;
        state.excalibur = lawful_;
        state.item.curse_status = lawful_ ? CurseStatus::Blessed : CurseStatus::Cursed;
        dice.note({tr("She blesses the sword of a lawful hero, and curses any other"), "dip-fountain/lawful"});
        if (lawful_) {
            dice.say("From the murky depths, a hand reaches up to bless the sword.", "excalibur");
            return;
        }
        dice.say("A freezing mist rises from the water and envelopes the sword.", "cursed");
        if (state.item.enchantment > -6 &&
            dice.one_in(3, {tr("The sword loses a point of enchantment"), "dip-fountain/disenchant"})) {
            --state.item.enchantment;
        }
    }

    const Game* game_;
    Item item_;
    Tries tries_;
    int luck_;
    int depth_;
    bool experienced_;
    bool lawful_;
    int lady_one_in_;
    EffectTable fresh_ = fountain_dips(false);
    EffectTable looted_ = fountain_dips(true);
};

} // namespace

Scenario dip_fountain() {
    std::vector<Phrase> assumptions = fountain_assumptions();
    assumptions.push_back(tr("Excalibur does not exist yet, you have no gold, and wishes are declined."));
    return {.name = "dip-fountain",
            .activity = Activity::Features,
            .question = tr("What happens when I dip this in a fountain, and what are my chances of Excalibur?"),
            .keywords = {"dip for Excalibur", "dip fountain", "Lady of the Lake", "uncurse in fountain"},
            .parameters = {parameter::item("item", tr("Item"), is_dippable_kind).required("long sword"),
                           parameter::role(), parameter::alignment(), parameter::experience_level(), parameter::luck(),
                           parameter::depth(), parameter::times_or_until(100, tr("Or until the fountain is gone"))},
            .events = dip_fountain_events(),
            .otherwise = tr("nothing happens"),
            .assumptions = std::move(assumptions),
            .rule = make_rule<DipFountain>};
}

} // namespace farlook::rules
