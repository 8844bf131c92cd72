#include "model/game/word_title.h"
#include "model/mechanics/casting.h"
#include "model/question/scenario.h"
#include "model/reading/hero/hero.h"

#include <algorithm>

namespace farlook::rules {
namespace {

std::vector<std::string> spell_skill_levels() {
    return {"unskilled", "basic", "skilled", "expert"};
}

std::vector<std::string> castable_spells(const Game& game) {
    std::vector<std::string> names;
    for (const ItemKind& kind : game.items()) {
        if (kind.item_class == ItemClass::Spellbook && !kind.spell_school.empty()) {
            names.push_back(kind.bare_name);
        }
    }
    std::sort(names.begin(), names.end());
    return names;
}

/// What the game itself showed, as long as the question changes nothing about her.
std::optional<int> listed_success(const Given& given) {
    const Question& question = given.question();
    if (!question.hero || !question.hero->spells || !question.hero->last_seen.empty() || question.given.size() > 1) {
        return std::nullopt;
    }
    const auto spell = std::ranges::find(*question.hero->spells, given.text("spell"), &KnownSpell::name);
    return spell != question.hero->spells->end() && spell->failure ? std::optional(100 - *spell->failure)
                                                                   : std::nullopt;
}

Rule cast_one_spell(const Game& game, const Given& given) {
    const Character& her = given.her();
    const ItemKind& book = game.item("spellbook of " + given.text("spell"));
    if (const Phrase bar = bar_to_casting(her, book); !bar.empty()) {
        Given::cannot(bar);
    }
    const SkillLevel stated = Term<SkillLevel>::named(given.text("skill"));
    const SkillLevel skill = given.typed("skill") ? stated : her.skill(book.spell_school).value_or(stated);
    Casting casting = casting_of(her, book, skill);
    if (const auto listed = listed_success(given); listed && *listed != casting.percent) {
        casting.percent = *listed;
        casting.reasons = {
            {tr("Your spell list gives the chance, which the rest of your paste does not explain"), "cast-spell/rule"}};
    }
    const bool inferred =
        !given.typed("skill") && her.skill(book.spell_school) && given.question().hero->skills.empty();
    return [casting, skill, inferred](Dice& dice) {
        if (inferred) {
            dice.assume(tr("Your skill is the least that fits your spell list: %1.").arg(word_title(spelling(skill))));
        }
        return Outcome().happen("cast", casting.succeeds(dice)).set("success-percent", casting.percent);
    };
}

Phrase casting_headline(const Answer& /*answer*/, const Given& given) {
    return given.her().is_confused() ? tr("While you are confused, every spell fails.") : Phrase();
}

} // namespace

Scenario cast_spell() {
    return {.name = "cast-spell",
            .activity = Activity::UsingItems,
            .question = tr("What is my chance of casting this spell?"),
            .keywords = {"cast spell", "spell failure rate", "spellcasting in armor", "robe"},
            .parameters = {parameter::name("spell", tr("Spell"), castable_spells).required("force bolt"),
                           parameter::role(), parameter::experience_level(), parameter::attribute("intelligence"),
                           parameter::attribute("wisdom"),
                           parameter::choice("skill", tr("Skill"), spell_skill_levels())
                               .explained(tr("In the spell's school; restricted counts as unskilled")),
                           parameter::wearing(), parameter::hero("wielding").folded(),
                           parameter::hero("energy").by_default("100").folded()},
            .events = {{"cast", tr("the spell is cast"), Severity::Good}},
            .leads = {"cast"},
            .headline = casting_headline,
            .otherwise = tr("the spell fails"),
            .values = {{"success-percent", tr("percent chance of success"), Quantity::Worse::Lower}},
            .assumptions = {tr("If you are Weak, you have more than the 10 nutrition that casting needs.")},
            .rule = cast_one_spell};
}

} // namespace farlook::rules
