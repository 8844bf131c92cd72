#include "model/mechanics/casting.h"

#include "model/mechanics/hands.h"
#include "model/mechanics/load.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace farlook::setting {
constexpr Setting<bool> needs_voice_and_steadiness{"cast-spell/needs-voice-and-steadiness"};
constexpr Setting<bool> welded_staff_allows_casting{"cast-spell/welded-staff-allows-casting"};
constexpr Setting<std::string> role_with_armored_clerical_spells{"cast-spell/role-with-armored-clerical-spells"};
constexpr Setting<int> quarterstaff_penalty{"cast-spell/quarterstaff-penalty"};
} // namespace farlook::setting

namespace farlook {
namespace {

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

/// Works out the percentage, and keeps its reasons.
class SpellOdds {
public:
    SpellOdds(const Character& her, const ItemKind& book)
        : her_(her), game_(&her.game()), role_(&her.role()), book_(&book) {}

    Casting at(SkillLevel skill) {
        const int penalty = total_penalty();
        const int base = after_shield(learning(skill));
        const int percent = std::clamp(base * (20 - penalty) / 15 - penalty, 0, 100);
        reasons_.push_back(
            {tr("A base chance of %1 and a penalty of %2 give %3 in 100").arg(base).arg(penalty).arg(percent),
             "cast-spell/rule"});
        return {.percent = percent, .reasons = reasons_};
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

    int learning(SkillLevel level) {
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

    const Character& her_;
    const Game* game_;
    const Role* role_;
    const ItemKind* book_;
    std::vector<Why> reasons_;
};

} // namespace

bool knows_spell(const Character& her, std::string_view spell) {
    return her.spells() && std::find(her.spells()->begin(), her.spells()->end(), spell) != her.spells()->end();
}

Phrase bar_to_casting(const Character& her, const ItemKind& book) {
    const Game& game = her.game();
    const std::string& spell = book.bare_name;
    const bool strict = game[setting::needs_voice_and_steadiness];
    const bool with_staff =
        her.weapon() != nullptr && her.weapon()->is("quarterstaff") && game[setting::welded_staff_allows_casting];
    const std::pair<bool, Phrase> bars[] = {
        {her.spells() && !knows_spell(her, spell), tr("you do not know that spell, or have forgotten it")},
        {strict && her.is_stunned(), tr("you are stunned")},
        {strict && !can_chant(her), tr("you cannot chant")},
        {!has_free_hand(her) && !with_staff, tr("your arms are not free")},
        {her.hunger() == Hunger::Fainting && spell != "detect food", tr("you are too hungry")},
        {her.strength().steps() < 4 && !(strict && spell == "restore ability"), tr("you lack the strength")},
        {encumbrance_of(her) >= Encumbrance::Overtaxed, tr("you carry too much to concentrate")},
        {her.energy() < energy_cost(book),
         tr("the spell costs %1 energy, and you have %2").arg(energy_cost(book)).arg(her.energy())}};
    for (const auto& [applies, reason] : bars) {
        if (applies) {
            return reason;
        }
    }
    return {};
}

bool Casting::succeeds(Dice& dice) const {
    for (const Why& reason : reasons) {
        dice.note(reason);
    }
    if (confused) {
        dice.note({tr("A confused caster always fails"), "cast-spell/roll"});
    }
    const bool spent =
        drained != 0 && dice.chance(drained, {tr("The Amulet drains too much of your energy"), "cast-spell/roll"});
    const bool cast = !spent && !confused && dice.chance(percent, 100, {tr("The spell is cast"), "cast-spell/roll"});
    if (!cast) {
        dice.say("You fail to cast the spell correctly.");
    }
    return cast;
}

Casting casting_of(const Character& her, const ItemKind& book, SkillLevel skill) {
    Casting casting = SpellOdds(her, book).at(skill);
    casting.confused = her.is_confused();
    if (her.carried("Amulet of Yendor") != nullptr) {
        const int cost = energy_cost(book);
        casting.drained = Fraction(std::clamp(3 * cost - her.energy(), 0, 2 * cost)) / Fraction(2 * cost);
    }
    return casting;
}

Casting casting_of(const Character& her, const ItemKind& book) {
    return casting_of(her, book, her.skill(book.spell_school).value_or(SkillLevel::Unskilled));
}

} // namespace farlook
