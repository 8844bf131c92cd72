#include "model/mechanics/hands.h"
#include "model/mechanics/load.h"
#include "model/question/scenario.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace farlook::setting {
constexpr Setting<bool> needs_voice_and_steadiness{"cast-spell/needs-voice-and-steadiness"};
constexpr Setting<bool> welded_staff_allows_casting{"cast-spell/welded-staff-allows-casting"};
constexpr Setting<std::string> role_with_armored_clerical_spells{"cast-spell/role-with-armored-clerical-spells"};
constexpr Setting<int> quarterstaff_penalty{"cast-spell/quarterstaff-penalty"};
} // namespace farlook::setting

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

int energy_cost(const ItemKind& book) {
    return 5 * book.spell_level;
}

bool can_chant(const Character& her) {
    const Species* form = her.form();
    return !her.has(Property::Strangulation) &&
           (form == nullptr || (!form->has(Trait::Headless) && form->sound != Sound::Silent &&
                                form->sound != Sound::Buzz && form->sound != Sound::Burble));
}

/// Empty if nothing keeps her from trying.
std::string bar_to_casting(const Character& her, const ItemKind& book) {
    const Game& game = her.game();
    const std::string& spell = book.bare_name;
    const bool strict = game[setting::needs_voice_and_steadiness];
    const bool with_staff =
        her.weapon() != nullptr && her.weapon()->is("quarterstaff") && game[setting::welded_staff_allows_casting];
    const std::pair<bool, std::string> bars[] = {
        {her.spells() && std::find(her.spells()->begin(), her.spells()->end(), spell) == her.spells()->end(),
         "you do not know that spell, or have forgotten it"},
        {strict && her.is_stunned(), "you are stunned"},
        {strict && !can_chant(her), "you cannot chant"},
        {!has_free_hand(her) && !with_staff, "your arms are not free"},
        {her.hunger() == Hunger::Fainting && spell != "detect food", "you are too hungry"},
        {her.strength().steps() < 4 && !(strict && spell == "restore ability"), "you lack the strength"},
        {encumbrance_of(her) >= Encumbrance::Overtaxed, "you carry too much to concentrate"},
        {her.energy() < energy_cost(book), "the spell costs " + std::to_string(energy_cost(book)) +
                                               " energy, and you have " + std::to_string(her.energy())}};
    for (const auto& [applies, reason] : bars) {
        if (applies) {
            return reason;
        }
    }
    return {};
}

/// Nothing here is rolled until the end, so the constructor works out the chance and keeps its reasons.
class CastSpell {
public:
    CastSpell(const Game& game, const Given& given)
        : her_(given.her()),
          game_(&game),
          role_(&her_.role()),
          book_(&game.item("spellbook of " + given.text("spell"))) {
        if (const std::string bar = bar_to_casting(her_, *book_); !bar.empty()) {
            Given::cannot(bar);
        }
        const int penalty = total_penalty();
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
        if (her_.is_confused()) {
            dice.note({tr("A confused caster always fails"), "cast-spell/roll"});
        }
        const int cost = energy_cost(*book_);
        const bool drained = her_.carried("Amulet of Yendor") != nullptr &&
                             dice.chance(3 * cost - her_.energy(), 2L * cost,
                                         {tr("The Amulet drains too much of your energy"), "cast-spell/roll"});
        const bool cast =
            !drained && !her_.is_confused() && dice.chance(percent_, 100, {tr("The spell is cast"), "cast-spell/roll"});
        if (!cast) {
            dice.say("You fail to cast the spell correctly.");
        }
        return Outcome().happen("cast", cast).set("success-percent", percent_);
    }

private:
    bool wears(Slot slot, std::string_view name) const {
        return her_.worn(slot) != nullptr && her_.worn(slot)->is(name);
    }

    bool wears_metal(Slot slot) const { return her_.worn(slot) != nullptr && her_.worn(slot)->kind->is_metallic(); }

    bool is_special() const { return book_->bare_name == role_->special_spell; }

    int noted(int penalty, const Phrase& cause, std::string_view source) {
        if (penalty != 0) {
            reasons_.push_back({tr("Penalty for %1: %2").arg(cause).arg(penalty), source});
        }
        return penalty;
    }

    int armor_penalty() {
        const bool exempt =
            role_->name == (*game_)[setting::role_with_armored_clerical_spells] && book_->spell_school == "clerical";
        if (exempt) {
            reasons_.push_back({tr("Metal does not hinder this role's clerical spells"), "cast-spell/exempt"});
        }
        const bool robe = wears(Slot::Cloak, "robe");
        int penalty = robe ? -role_->spell_armor : 0;
        if (!exempt && wears_metal(Slot::Suit)) {
            penalty = role_->spell_armor / (robe ? 2 : 1);
        }
        noted(penalty, tr("body armor and robe"), "cast-spell/suit");
        penalty +=
            noted(her_.worn(Slot::Shield) != nullptr ? role_->spell_shield : 0, tr("a shield"), "cast-spell/shield");
        const int metal = (wears_metal(Slot::Helmet) && !wears(Slot::Helmet, "helm of brilliance") ? 4 : 0) +
                          (wears_metal(Slot::Gloves) ? 6 : 0) + (wears_metal(Slot::Boots) ? 2 : 0);
        return penalty + noted(exempt ? 0 : metal, tr("metal on head, hands and feet"), "cast-spell/metal");
    }

    int total_penalty() {
        int penalty = noted(role_->spell_base, tr("your role"), "cast-spell/role");
        penalty += armor_penalty();
        if (her_.weapon() != nullptr && her_.weapon()->is("quarterstaff")) {
            penalty += noted((*game_)[setting::quarterstaff_penalty], tr("a quarterstaff"), "cast-spell/staff");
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
        const SkillLevel stated = Term<SkillLevel>::named(given.text("skill"));
        const SkillLevel level = given.typed("skill") ? stated : her_.skill(book_->spell_school).value_or(stated);
        const int skill = std::max(static_cast<int>(level) - static_cast<int>(SkillLevel::Unskilled), 0);
        const int difficulty = (book_->spell_level - 1) * 4 - (skill * 6 + her_.level() / 3 + 1);
        const int from_attribute = 11 * (role_->spell_attribute == "wisdom" ? her_.wisdom() : her_.intelligence()) / 2;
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
        const Item* shield = her_.worn(Slot::Shield);
        if (shield == nullptr || shield->kind->weight <= game_->item("small shield").weight) {
            return base;
        }
        const int divisor = is_special() ? 2 : 4;
        reasons_.push_back(
            {tr("A heavy shield divides the base chance by %1").arg(divisor), "cast-spell/heavy-shield"});
        return base / divisor;
    }

    Character her_;
    const Game* game_;
    const Role* role_;
    const ItemKind* book_;
    std::vector<Why> reasons_;
    int percent_ = 0;
};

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
            .otherwise = tr("the spell fails"),
            .values = {{"success-percent", tr("percent chance of success"), Quantity::Worse::Lower}},
            .assumptions = {tr("If you are Weak, you have more than the 10 nutrition that casting needs.")},
            .rule = make_rule<CastSpell>};
}

} // namespace farlook::rules
