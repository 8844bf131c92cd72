#include "model/rules/monsters/round_each_way.h"

#include "model/mechanics/mauling/mauling.h"
#include "model/mechanics/striking/melee.h"
#include "model/text/errors.h"

namespace farlook::rules {
namespace {

std::string chance_clause(const std::string& clause, const Fraction& chance) {
    return chance > 0 ? "; " + clause + " (" + percent_text(chance) + ")" : std::string();
}

std::string her_attack_in_brief(const Character& her, const Monster& foe) {
    const Melee melee(her, foe);
    Budget budget(2 * Budget::usual);
    Dice dice(budget);
    Fraction mean;
    for (const auto& [damage, chance] : dice.explore([&] { return melee(dice, Tally::Dearest).target.damage; })) {
        mean += chance * damage;
    }
    Fraction kills;
    Fraction frozen;
    Fraction fatal;
    for (const auto& [exchange, chance] : dice.explore([&] { return melee(dice, Tally::Cheap); })) {
        kills += chance * (exchange.target.dead ? 1 : 0);
        frozen += chance * (exchange.backlash.freezes > 0 ? 1 : 0);
        fatal += chance * (exchange.backlash.fate.over() ? 1 : 0);
    }
    return "One attack of yours does " + decimal_text(mean) + " damage on average" + chance_clause("it dies", kills) +
           chance_clause("you die", fatal) + chance_clause("you are paralysed", frozen) + ".";
}

std::string its_round_in_brief(const Character& her, const Monster& foe, Hour hour) {
    const Menace menace = menace_of(her, foe, hour);
    std::string text = "One round of its attacks does " + decimal_text(menace.mean_damage) +
                       " on average and at most " + std::to_string(menace.most_damage) +
                       chance_clause("you die", menace.death);
    for (const auto& [affliction, chance] : menace.afflictions) {
        if (affliction != Affliction::Hit) {
            text += chance_clause(affliction_names()[static_cast<std::size_t>(affliction)].clause.english(), chance);
        }
    }
    return text + ".";
}

/// What Farlook does not know of one half does not hide the other.
template <class Brief>
std::string or_why_not(const Brief& brief) {
    try {
        return brief();
    } catch (const Unsupported& refusal) {
        return refusal.what() + std::string(".");
    }
}

} // namespace

std::string round_each_way(const Character& her, const Monster& foe, Hour hour) {
    return or_why_not([&] { return her_attack_in_brief(her, foe); }) + " " +
           or_why_not([&] { return its_round_in_brief(her, foe, hour); }) + " For more, ask melee-attack" +
           (foe.species->has(AttackKind::Spell) ? ", monster-attack and monster-spell" : " and monster-attack");
}

} // namespace farlook::rules
