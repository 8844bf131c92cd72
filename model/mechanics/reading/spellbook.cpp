#include "model/mechanics/reading/spellbook.h"

#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/harm/erosion.h"
#include "model/mechanics/teleport.h"

namespace farlook::setting {
constexpr Setting<bool> dull_books_bring_sleep{"read-spellbook/dull-books-bring-sleep"};
} // namespace farlook::setting

namespace farlook {
namespace {

int study_delay(const ItemKind& book) {
    constexpr int factors[] = {1, 1, 1, 2, 3, 5, 6, 8};
    return factors[book.spell_level] * book.delay;
}

/// With lenses each action is worth two turns of study half of the time, and the last may finish it early.
Distribution<int> actions_with_lenses(int delay) {
    Distribution<int> actions;
    Distribution<int> left{{delay, 1}};
    for (int action = 1; !left.empty(); ++action) {
        Distribution<int> next;
        for (const auto& [turns, chance] : left) {
            for (const int gained : {1, 2}) {
                (turns < gained ? actions[action] : next[turns - gained]) += chance / 2;
            }
        }
        left = std::move(next);
    }
    return actions;
}

bool is_too_hard(Dice& dice, const Character& her, const Item& book) {
    const Why why{tr("You fail: a d20 beats Intelligence + 4 + half your level - twice the book's"),
                  "read-spellbook/ability"};
    if (book.curse_status != CurseStatus::Uncursed) {
        dice.note({tr("A blessed book is never too hard, and a cursed one always"), why.source});
        return book.cursed();
    }
    const int ability =
        her.intelligence() + 4 + her.level() / 2 - 2 * book.kind->spell_level + (her.wears("lenses") ? 2 : 0);
    return dice.chance(20 - ability, 20, why);
}

void touch_poison(Dice& dice, const Character& her, Study& study) {
    const std::string_view source = "read-spellbook/mishap";
    dice.say("The book was coated with contact poison!", "contact-poison");
    if (const Possession* worn = her.worn(Slot::Gloves)) {
        Item gloves = *worn;
        study.gloves_corroded = erode_weapon(dice, her, gloves, Erosion::Corrode) == Eroded::Damaged;
        return;
    }
    const bool resists = her.has(Property::PoisonResistance);
    lose_strength(dice, her, study.health,
                  dice.uniform(resists ? 1 : 3, resists ? 2 : 6, {tr("Strength lost"), source}));
    hurt(dice, her, study.health.fate, dice.uniform(1, resists ? 6 : 10, {tr("Damage from the poison"), source}));
}

void suffer_mishap(Dice& dice, const Character& her, const ItemKind& book, bool no_teleport, Study& study) {
    using enum Study::Mishap;
    const Why why{tr("What goes wrong: a harder book has more ways"), "read-spellbook/mishap"};
    std::vector<Option<Study::Mishap>> mishaps{{1, Teleport, tr("a teleport")},   {1, Aggravation, tr("aggravation")},
                                               {1, Blindness, tr("blindness")},   {1, LostGold, tr("lost gold")},
                                               {1, Confusion, tr("confusion")},   {1, Poison, tr("contact poison")},
                                               {1, Explosion, tr("an explosion")}};
    mishaps.resize(static_cast<std::size_t>(book.spell_level));
    study.mishap = dice.pick(mishaps, why);
    if (study.mishap == Teleport) {
        study.mishap = !teleport_works(dice, her, no_teleport) ? FoiledTeleport
                       : controls_teleport(her)                ? ChosenTeleport
                                                               : Teleport;
    } else if (study.mishap == Blindness && loses_sight(dice, her)) {
        study.turns = dice.uniform(250, 349, {tr("Turns of blindness"), why.source});
    } else if (study.mishap == Confusion) {
        study.turns = dice.uniform(16, 22, {tr("Turns of confusion"), why.source});
    } else if (study.mishap == Poison) {
        touch_poison(dice, her, study);
    } else if (study.mishap == Explosion && !her.has(Property::MagicResistance)) {
        const int damage = 2 * dice.uniform(1, 10, {tr("Damage from the rune: twice this, and 5"), why.source}) + 5;
        hurt(dice, her, study.health.fate, after_half_physical(her, damage));
    }
}

} // namespace

Study study_book(Dice& dice, const Character& her, const Item& book, bool dull, bool no_teleport) {
    const Game& game = her.game();
    const ItemKind& kind = *book.kind;
    Study study(her);
    if (dull && game[setting::dull_books_bring_sleep] && !her.is_confused() && !her.has(Property::SleepResistance) &&
        dice.chance(25 - her.wisdom(), 25, {tr("You fall asleep: a d25 beats your Wisdom"), "read-spellbook/dull"})) {
        const Why why{tr("Turns asleep"), "read-spellbook/dull"};
        study.fell_asleep = true;
        study.helpless_turns = dice.merge(why, [&] {
            const int boredom = dice.uniform(1, 25 - her.wisdom(), why);
            return boredom + dice.uniform(1, 2 * kind.spell_level, why);
        });
        return study;
    }
    const int delay = study_delay(kind);
    const bool too_hard = is_too_hard(dice, her, book);
    if (too_hard) {
        suffer_mishap(dice, her, kind, no_teleport, study);
    }
    if (too_hard || her.is_confused()) {
        study.helpless_turns = delay;
        study.book_destroyed = study.mishap == Study::Mishap::Explosion ||
                               dice.one_in(3, {tr("The book is destroyed"), "read-spellbook/crumble"});
        return study;
    }
    study.completed = true;
    study.study_turns = her.wears("lenses") ? dice.draw({tr("Turns of study, with lenses"), "read-spellbook/lenses"},
                                                        [&] { return actions_with_lenses(delay); })
                                            : delay + 1;
    return study;
}

} // namespace farlook
