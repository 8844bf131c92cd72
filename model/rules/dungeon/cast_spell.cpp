#include "model/question/scenario.h"
#include "model/rules/common/abilities.h"

#include <algorithm>
#include <array>
#include <cmath>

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

bool is_emergency_spell(std::string_view spell) {
    constexpr std::array spells{"healing",       "extra healing",   "cure blindness",
                                "cure sickness", "restore ability", "remove curse"};
    return std::find(spells.begin(), spells.end(), spell) != spells.end();
}

/// Nothing here is rolled until the end, so the constructor works out the chance and keeps its reasons.
class CastSpell {
public:
    CastSpell(const Game& game, const Given& given)
        : game_(&game),
          role_(&game.role(given.text("role"))),
          book_(&game.item("spellbook of " + given.text("spell"))),
          abilities_(game, given) {
        if (wears(Slot::Helmet, "dunce cap") && (given.integer("intelligence") != 6 || given.integer("wisdom") != 6)) {
            Given::refuse("wearing", "a dunce cap fixes Intelligence and Wisdom; give intelligence=6 and wisdom=6");
        }
        const int penalty = total_penalty(given);
        const int base = after_shield(learning(given));
        percent_ = std::clamp(base * (20 - penalty) / 15 - penalty, 0, 100);
        reasons_.push_back(
            {tr("A base chance of %1 and a penalty of %2 give %3 in 100").arg(base).arg(penalty).arg(percent_),
             "cast-spell/rule"});
    }

    Outcome operator()(Dice& dice) const {
        for (const Why& reason : reasons_) {
            dice.note(reason);
        }
        const bool cast = dice.chance(percent_, 100, {tr("The spell is cast"), "cast-spell/roll"});
        if (!cast) {
            dice.say("You fail to cast the spell correctly.");
        }
        return Outcome().happen("cast", cast).set("success-percent", percent_);
    }

private:
    bool wears(Slot slot, std::string_view name) const {
        return abilities_.worn(slot) != nullptr && abilities_.worn(slot)->is(name);
    }

    bool wears_metal(Slot slot) const {
        return abilities_.worn(slot) != nullptr && abilities_.worn(slot)->kind->is_metallic();
    }

    bool is_special() const { return book_->bare_name == role_->special_spell; }

    int noted(int penalty, const Phrase& cause, std::string_view source) {
        if (penalty != 0) {
            reasons_.push_back({tr("Penalty for %1: %2").arg(cause).arg(penalty), source});
        }
        return penalty;
    }

    int armor_penalty() {
        const bool exempt = role_->name == game_->word("cast-spell/role-with-armored-clerical-spells") &&
                            book_->spell_school == "clerical";
        if (exempt) {
            reasons_.push_back({tr("Metal does not hinder this role's clerical spells"), "cast-spell/exempt"});
        }
        const bool robe = wears(Slot::Cloak, "robe");
        int penalty = robe ? -role_->spell_armor : 0;
        if (!exempt && wears_metal(Slot::Suit)) {
            penalty = role_->spell_armor / (robe ? 2 : 1);
        }
        noted(penalty, tr("body armor and robe"), "cast-spell/suit");
        penalty += noted(abilities_.worn(Slot::Shield) != nullptr ? role_->spell_shield : 0, tr("a shield"),
                         "cast-spell/shield");
        const int metal = (wears_metal(Slot::Helmet) && !wears(Slot::Helmet, "helm of brilliance") ? 4 : 0) +
                          (wears_metal(Slot::Gloves) ? 6 : 0) + (wears_metal(Slot::Boots) ? 2 : 0);
        return penalty + noted(exempt ? 0 : metal, tr("metal on head, hands and feet"), "cast-spell/metal");
    }

    int total_penalty(const Given& given) {
        int penalty = noted(role_->spell_base, tr("your role"), "cast-spell/role");
        penalty += armor_penalty();
        if (given.has("wielding") && given.item("wielding").is("quarterstaff")) {
            penalty +=
                noted(game_->number("cast-spell/quarterstaff-penalty"), tr("a quarterstaff"), "cast-spell/staff");
        }
        if (is_special()) {
            penalty += noted(role_->special_spell_bonus, tr("your role's special spell"), "cast-spell/special");
        }
        if (is_emergency_spell(book_->bare_name)) {
            penalty += noted(role_->spell_healing, tr("a curative spell"), "cast-spell/curative");
        }
        return std::min(penalty, 20);
    }

    int learning(const Given& given) {
        const std::vector<std::string> levels = spell_skill_levels();
        const auto skill =
            static_cast<int>(std::find(levels.begin(), levels.end(), given.text("skill")) - levels.begin());
        const int difficulty = (book_->spell_level - 1) * 4 - (skill * 6 + given.integer("xl") / 3 + 1);
        const int from_attribute = 11 * given.integer(role_->spell_attribute) / 2;
        const int from_level = difficulty > 0 ? -static_cast<int>(std::sqrt(900 * difficulty + 2000))
                                              : std::min(15 * -difficulty / book_->spell_level, 20);
        const Phrase attribute = role_->spell_attribute == "wisdom" ? tr("Wisdom") : tr("Intelligence");
        reasons_.push_back({tr("Base chance from %1: %2").arg(attribute).arg(from_attribute), "cast-spell/attribute"});
        reasons_.push_back({tr("Your skill and experience against a level %1 spell change that by %2")
                                .arg(book_->spell_level)
                                .arg(from_level),
                            "cast-spell/difficulty"});
        return std::clamp(from_attribute + from_level, 0, 120);
    }

    int after_shield(int base) {
        const Item* shield = abilities_.worn(Slot::Shield);
        if (shield == nullptr || shield->kind->weight <= game_->item("small shield").weight) {
            return base;
        }
        const int divisor = is_special() ? 2 : 4;
        reasons_.push_back(
            {tr("A heavy shield divides the base chance by %1").arg(divisor), "cast-spell/heavy-shield"});
        return base / divisor;
    }

    const Game* game_;
    const Role* role_;
    const ItemKind* book_;
    Abilities abilities_;
    std::vector<Why> reasons_;
    int percent_ = 0;
};

} // namespace

Scenario cast_spell() {
    const auto is_weapon = [](const ItemKind& kind) { return kind.item_class == ItemClass::Weapon; };
    return {.name = "cast-spell",
            .activity = Activity::UsingItems,
            .question = tr("What is my chance of casting this spell?"),
            .keywords = {"cast spell", "spell failure rate", "spellcasting in armor", "robe"},
            .parameters = {parameter::name("spell", tr("Spell"), castable_spells).required("force bolt"),
                           parameter::role(), parameter::experience_level(), parameter::attribute("intelligence"),
                           parameter::attribute("wisdom"),
                           parameter::choice("skill", tr("Skill"), spell_skill_levels())
                               .explained(tr("In the spell's school; restricted counts as unskilled")),
                           parameter::wearing(), parameter::item("wielding", tr("Wielding"), is_weapon).folded()},
            .events = {{"cast", tr("the spell is cast"), Severity::Good}},
            .otherwise = tr("the spell fails"),
            .values = {{"success-percent", tr("percent chance of success"), Quantity::Worse::Lower}},
            .assumptions = {tr("You remember the spell, and have the energy, nutrition and strength for it."),
                            tr("Your hands are free, and you are not confused, stunned or overloaded.")},
            .rule = make_rule<CastSpell>};
}

} // namespace farlook::rules
