#include "model/mechanics/water/dipping.h"
#include "model/question/answer.h"
#include "model/question/scenario.h"
#include "model/rules/dungeon/effect_table.h"
#include "model/rules/dungeon/fountain.h"
#include "model/rules/dungeon/mishap.h"
#include "model/rules/dungeon/repeated_tries.h"
#include "model/rules/verdicts.h"

namespace farlook::setting {
constexpr Setting<int> knight_excalibur_one_in{"dip-fountain/knight-excalibur-one-in"};
constexpr Setting<int> excalibur_one_in{"dip-fountain/excalibur-one-in"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

const std::vector<Event>& dip_fountain_events() {
    static const std::vector<Event> events = with_fountain_events({
        {"cursed", tr("the item is cursed"), Severity::Bad},
        {"lost-enchantment", tr("the item loses enchantment"), Severity::Bad},
        rare_event("lost-gold", tr("you lose some gold"), Severity::Bad),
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

EffectTable fountain_dips(bool looted, bool has_gold) {
    return {dip_fountain_events(),
            30,
            {{"none", (looted ? 20 : 19) - (has_gold ? 1 : 0), {}, tr("nothing happens")},
             {"lost-gold", has_gold ? 1 : 0, "An urge to take a bath overwhelms you."},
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
    Item item = given.item();
    if (!is_dippable_kind(*item.kind)) {
        Given::refuse(
            "item",
            tr("give a weapon, piece of armor, scroll, spellbook or potion other than acid, as in 'item=long sword'"));
    }
    if (item.worn || item.lit) {
        Given::refuse("item", tr("a worn or lit item is not modelled; take it off or put it out first"));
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

/// With more, a bath loses some of it.
constexpr int most_gold_kept = 10;

class DipFountain {
public:
    DipFountain(const Game& game, const Given& given)
        : her_(given.her()),
          item_(dipped_item(given)),
          tries_(given.tries()),
          fresh_(fountain_dips(false, her_.gold() > most_gold_kept)),
          looted_(fountain_dips(true, her_.gold() > most_gold_kept)) {
        refuse_if_levitating(her_, tr("the fountain"));
        const Artifact* excalibur = game.find_artifact("Excalibur");
        const std::vector<const Artifact*> own = her_.artifacts();
        excalibur_exists_ = std::find(own.begin(), own.end(), excalibur) != own.end();
    }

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
        if (wet_by_dipping(dice, her_.game(), state.item, her_.luck()) &&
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
            roll_demon_wish(dice, her_, outcome);
        }
        state.looted = (state.looted && effect != "lost-gold") || effect == "gem" || effect == "coins";
        state.gone = fountain_dries_up(dice);
    }

    bool lady_notices(Dice& dice) const {
        if (!item_.is("long sword") || item_.artifact != nullptr) {
            return false;
        }
        if (excalibur_exists_) {
            dice.note({tr("Excalibur exists already"), "dip-fountain/excalibur"});
            return false;
        }
        if (her_.level() < 5 || item_.quantity != 1) {
            dice.note({tr("Excalibur needs a single long sword and experience level 5"), "dip-fountain/excalibur"});
            return false;
        }
        const Game& game = her_.game();
        const int one_in =
            her_.role_is("knight") ? game[setting::knight_excalibur_one_in] : game[setting::excalibur_one_in];
        return dice.one_in(one_in, {tr("The Lady of the Lake notices"), "dip-fountain/excalibur"});
    }

    void meet_lady(Dice& dice, Dipped& state) const {
        const bool lawful = her_.alignment() == Alignment::Lawful;
        state.gone = true;
        state.excalibur = lawful;
        state.item.curse_status = lawful ? CurseStatus::Blessed : CurseStatus::Cursed;
        dice.note({tr("She blesses the sword of a lawful hero, and curses any other"), "dip-fountain/lawful"});
        if (lawful) {
            dice.say("From the murky depths, a hand reaches up to bless the sword.", "excalibur");
            return;
        }
        dice.say("A freezing mist rises from the water and envelopes the sword.", "cursed");
        if (state.item.enchantment > -6 &&
            dice.one_in(3, {tr("The sword loses a point of enchantment"), "dip-fountain/disenchant"})) {
            --state.item.enchantment;
        }
    }

    Character her_;
    Item item_;
    Tries tries_;
    EffectTable fresh_;
    EffectTable looted_;
    bool excalibur_exists_ = false;
};

Phrase dip_headline(const Answer& answer, const Given& given) {
    const Possession item = given.item();
    const bool for_excalibur = item.is("long sword") && item.artifact == nullptr;
    const char* asked = for_excalibur                  ? "excalibur"
                        : item.cursed()                ? "uncursed"
                        : answer.chance("blanked") > 0 ? "blanked"
                        : answer.chance("diluted") > 0 ? "diluted"
                                                       : "wish";
    return event_sentence(answer, asked);
}

} // namespace

Scenario dip_fountain() {
    std::vector<Phrase> assumptions = fountain_assumptions();
    assumptions.push_back(tr("Excalibur does not exist unless you have it, and wishes are declined."));
    return {.name = "dip-fountain",
            .activity = Activity::Features,
            .question = tr("What happens when I dip this in a fountain, and what are my chances of Excalibur?"),
            .keywords = {"dip for Excalibur", "dip fountain", "Lady of the Lake", "uncurse in fountain"},
            .parameters = {parameter::item("item", tr("Item"), is_dippable_kind).required("long sword"),
                           parameter::role(), parameter::alignment(), parameter::experience_level(), parameter::luck(),
                           parameter::depth(), parameter::times_or_until(100, tr("Or until the fountain is gone"))},
            .events = dip_fountain_events(),
            .headline = dip_headline,
            .otherwise = tr("nothing happens"),
            .assumptions = std::move(assumptions),
            .rule = make_rule<DipFountain>};
}

} // namespace farlook::rules
