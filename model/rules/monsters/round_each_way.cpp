#include "model/rules/monsters/round_each_way.h"

#include "model/mechanics/mauling/mauling.h"
#include "model/mechanics/striking/melee.h"
#include "model/text/errors.h"
#include "model/text/percent.h"

namespace farlook::rules {
namespace {

void add_clause(Phrase& sentence, const Phrase& clause, const Fraction& chance) {
    if (chance > 0) {
        sentence = tr("%1; %2 (%3)").arg(sentence).arg(clause).arg(percent_phrase(chance));
    }
}

Phrase her_attack_in_brief(const Character& her, const Monster& foe) {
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
    Fraction toll;
    for (const auto& [exchange, chance] : dice.explore([&] { return melee(dice, Tally::Cheap); })) {
        kills += chance * (exchange.target.dead ? 1 : 0);
        frozen += chance * (exchange.backlash.freezes > 0 ? 1 : 0);
        toll += chance * (exchange.backlash.stoned ? 0 : damage_taken(her, exchange.backlash.fate));
        fatal += chance * (exchange.backlash.fate.over() ? 1 : 0);
    }
    Phrase text = tr("One attack of yours does %1 damage on average").arg(Phrase::decimal(mean));
    if (toll > 0) {
        text = tr("%1, and costs you %2 hit points").arg(text).arg(Phrase::decimal(toll));
    }
    add_clause(text, tr("it dies"), kills);
    add_clause(text, tr("you die"), fatal);
    add_clause(text, tr("you are paralysed"), frozen);
    return text.as_sentence();
}

Phrase its_round_in_brief(const Character& her, const Monster& foe, Hour hour) {
    const Menace menace = menace_of(her, foe, hour);
    if (menace.most_damage == 0 && menace.afflictions.empty()) {
        return tr("It does nothing to you in a round of its own.");
    }
    Phrase text = tr("One round of its attacks does %1 on average and at most %2")
                      .arg(Phrase::decimal(menace.mean_damage))
                      .arg(menace.most_damage);
    add_clause(text, tr("you die"), menace.death);
    for (const auto& [affliction, chance] : menace.afflictions) {
        if (affliction != Affliction::Hit) {
            add_clause(text, affliction_names()[static_cast<std::size_t>(affliction)].clause, chance);
        }
    }
    return text.as_sentence();
}

/// What Farlook does not know of one half does not hide the other.
template <class Brief>
Phrase or_why_not(const Brief& brief) {
    try {
        return brief();
    } catch (const Unsupported& refusal) {
        return tr("%1.").arg(refusal.phrase());
    }
}

} // namespace

Phrase round_each_way(const Character& her, const Monster& foe, Hour hour) {
    return Phrase::list({or_why_not([&] { return her_attack_in_brief(her, foe); }),
                         or_why_not([&] { return its_round_in_brief(her, foe, hour); }),
                         foe.species->has(AttackKind::Spell)
                             ? tr("For more, ask melee-attack, monster-attack and monster-spell")
                             : tr("For more, ask melee-attack and monster-attack")},
                        " ");
}

} // namespace farlook::rules
