#include "model/mechanics/reading/spellbook.h"
#include "model/question/scenario.h"
#include "model/reading/items/item_line.h"
#include "model/rules/able.h"
#include "model/rules/finds/dungeon_place.h"
#include "model/rules/known_look.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> faint_books_teach_nothing_new{"read-spellbook/faint-books-teach-nothing-new"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

bool is_book_to_study(const ItemKind& kind) {
    return kind.item_class == ItemClass::Spellbook && kind.name.starts_with("spellbook of ");
}

/// Whether the book has been read too often to teach her.
bool is_too_faint(const Game& game, const Given& given, const ItemKind& book) {
    const auto& spells = given.her().spells();
    if (spells && std::ranges::find(*spells, book.bare_name) != spells->end()) {
        return given.integer("times-read") > 3;
    }
    return given.integer("times-read") >= 3 && game[setting::faint_books_teach_nothing_new];
}

class ReadSpellbook {
public:
    ReadSpellbook(const Game& game, const Given& given)
        : her_(able_to_act(given)),
          book_(given.item()),
          dull_(given.typed("appearance") ? given.is("appearance", "dull") : known_look(given) == "dull spellbook"),
          no_teleport_(level_forbids_teleporting(given)),
          faint_(is_too_faint(game, given, *book_.kind)),
          has_gold_(!given.states(Part::Gold) || her_.gold() > 0) {
        if (!is_book_to_study(*book_.kind)) {
            Given::refuse("item",
                          tr("give a spellbook that is no novel or Book of the Dead, as in 'spellbook of identify'"));
        }
        check_has_time(her_);
        if (her_.is_blind()) {
            Given::cannot(tr("you are blind"));
        }
    }

    Outcome operator()(Dice& dice) const {
        using enum Study::Mishap;
        const bool blank = book_.is("spellbook of blank paper");
        const Study study = blank ? Study(her_) : study_book(dice, her_, book_, dull_, no_teleport_);
        const Fate& fate = study.health.fate;
        Outcome outcome;
        outcome.happen("contact-poison", study.mishap == Poison).happen("exploded", study.mishap == Explosion);
        if (fate.over()) {
            return outcome.record(fate);
        }
        if (study.completed) {
            dice.note({faint_ ? tr("The book is too faint, and goes blank") : Phrase(), "read-spellbook/learn"});
            outcome.happen(faint_ ? "faded" : "learned").set("study-turns", study.study_turns);
        }
        if (study.turns > 0) {
            outcome.set("turns", study.turns);
        }
        return outcome.happen("fell-asleep", study.fell_asleep)
            .happen("book-destroyed", study.book_destroyed)
            .happen("teleported", study.mishap == Teleport)
            .happen("chooses-destination", study.mishap == ChosenTeleport)
            .happen("aggravated", study.mishap == Aggravation)
            .happen("blinded", study.mishap == Blindness && study.turns > 0)
            .happen("take-gold", study.mishap == LostGold && has_gold_)
            .happen("confused", study.mishap == Confusion)
            .happen("gloves-corroded", study.gloves_corroded)
            .happen("helpless", study.helpless_turns > 0)
            .set("helpless-turns", study.helpless_turns)
            .set("damage", damage_taken(her_, fate))
            .set("strength-lost", -study.health.change(Attribute::Strength));
    }

private:
    Character her_;
    Item book_;
    bool dull_;
    bool no_teleport_;
    bool faint_;
    bool has_gold_;
};

} // namespace

Scenario read_spellbook() {
    using enum Severity;
    using enum Quantity::Worse;
    return {
        .name = "read-spellbook",
        .activity = Activity::UsingItems,
        .question = tr("Can I learn this spell, and what if I fail?"),
        .keywords = {"read spellbook", "learn spell", "safe to read book", "cursed spellbook", "dull spellbook",
                     "study"},
        .parameters = {parameter::item("item", tr("Spellbook"), is_book_to_study).required("spellbook of identify"),
                       parameter::attribute("intelligence"), parameter::experience_level(), parameter::hero("hp"),
                       parameter::wearing(), parameter::hero("confused").folded(),
                       parameter::attribute("wisdom").folded(), parameter::attribute("strength").folded(),
                       parameter::intrinsics({"poison resistance", "sleep resistance", "magic resistance",
                                              "teleport control", "half physical damage"})
                           .folded(),
                       parameter::choice("appearance", tr("Appearance"), {"other", "dull"}).folded(),
                       parameter::integer("times-read", tr("Times read or polymorphed"), 0, 4, 0).folded()},
        .events = {{"died", tr("you die"), Fatal},
                   {"exploded", tr("the book explodes"), Bad},
                   {"contact-poison", tr("the book is coated with poison"), Bad},
                   {"book-destroyed", tr("the book is destroyed"), Bad},
                   {"take-gold", tr("your gold vanishes"), Bad},
                   {"gloves-corroded", tr("your gloves corrode"), Bad},
                   {"faded", tr("the book goes blank"), Bad},
                   {"helpless", tr("you are left helpless"), Neutral},
                   {"blinded", tr("you are blinded"), Neutral},
                   {"confused", tr("you are confused, or for longer"), Neutral},
                   {"aggravated", tr("the monsters on the level are woken"), Neutral},
                   {"teleported", tr("you are teleported at random"), Neutral},
                   {"chooses-destination", tr("you choose where to teleport"), Neutral},
                   {"fell-asleep", tr("you fall asleep"), Neutral},
                   {"learned", tr("you learn the spell"), Good}},
        .leads = {"learned", "helpless"},
        .otherwise = tr("the book is blank"),
        .values = {{"helpless-turns", tr("turns helpless"), Higher},
                   {"study-turns", tr("turns of study"), Higher},
                   {"damage", tr("damage"), Higher},
                   {"strength-lost", tr("Strength lost"), Higher},
                   {"turns", tr("turns blind or confused"), Higher}},
        .assumptions = {tr("You read on if you are warned, and nothing interrupts you."),
                        tr("Teleporting works on this level. What finds you while you are helpless is not counted.")},
        .rule = make_rule<ReadSpellbook>,
    };
}

} // namespace farlook::rules
