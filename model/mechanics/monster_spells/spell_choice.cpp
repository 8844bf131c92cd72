#include "model/mechanics/monster_spells/spell_choice.h"

#include <algorithm>
#include <array>

namespace farlook::setting {
constexpr Setting<bool> high_rolls_again{"monster-spell/high-rolls-are-rolled-again"};
constexpr Setting<bool> takes_best_useful{"monster-spell/best-useful-spell-is-taken"};
constexpr Setting<bool> aggravation_needs_sleepers{"monster-spell/aggravation-needs-sleepers"};
constexpr Setting<int> priests_curse_from{"monster-spell/priests-curse-from"};
} // namespace farlook::setting

namespace farlook {
namespace {

/// Each spell with the least roll that gives it, the hardest first.
using Repertoire = std::vector<std::pair<int, MonsterSpell>>;

Repertoire repertoire_of(const Game& game, bool priest) {
    if (priest) {
        return {{13, MonsterSpell::Geyser},       {12, MonsterSpell::FirePillar},
                {11, MonsterSpell::Lightning},    {game[setting::priests_curse_from], MonsterSpell::CurseItems},
                {8, MonsterSpell::SummonInsects}, {6, MonsterSpell::Blind},
                {4, MonsterSpell::Paralyse},      {2, MonsterSpell::Confuse},
                {1, MonsterSpell::CureSelf},      {0, MonsterSpell::OpenWounds}};
    }
    return {{20, MonsterSpell::TouchOfDeath}, {18, MonsterSpell::DoubleTrouble}, {15, MonsterSpell::SummonMonsters},
            {13, MonsterSpell::Aggravate},    {10, MonsterSpell::CurseItems},    {8, MonsterSpell::DestroyArmor},
            {6, MonsterSpell::Weaken},        {4, MonsterSpell::Disappear},      {3, MonsterSpell::Stun},
            {2, MonsterSpell::HasteSelf},     {1, MonsterSpell::CureSelf},       {0, MonsterSpell::PsiBolt}};
}

struct Caster {
    Dice& dice;
    const Assailant& it;
    bool hurt;
    bool priest;
    const Game& game = it.her.game();
    Repertoire spells = repertoire_of(game, priest);

    static Why rolled() { return {tr("Its roll for a spell"), "monster-spell/choice"}; }

    bool wards_off_death() const { return it.her.has(Property::MagicResistance) || it.her.is_hallucinating(); }

    bool is_useless(MonsterSpell spell) const {
        const Why why{tr("It thinks better of that spell"), "monster-spell/useless"};
        switch (spell) {
        case MonsterSpell::CureSelf:
            return !hurt;
        case MonsterSpell::DoubleTrouble:
            return !it.foe.is("Wizard of Yendor");
        case MonsterSpell::Blind:
            return it.her.is(Condition::Blind);
        case MonsterSpell::Aggravate:
            return game[setting::aggravation_needs_sleepers] && dice.chance(99, 100, why);
        case MonsterSpell::TouchOfDeath:
            return game[setting::takes_best_useful] && wards_off_death() && dice.one_in(2, why);
        case MonsterSpell::Geyser:
            return game[setting::takes_best_useful] && dice.one_in(5, why);
        default:
            return false;
        }
    }

    MonsterSpell best_useful() const {
        const int top = spells.front().first;
        const int roll = dice.merge(rolled(), [&] {
            const int first = dice.uniform(0, it.level - 1, rolled());
            return first > top && !dice.one_in(top, rolled()) ? dice.uniform(0, top - 1, rolled())
                                                              : std::min(first, top);
        });
        const auto fits = [&](const auto& entry) { return entry.first <= roll && !is_useless(entry.second); };
        return std::ranges::find_if(spells, fits)->second;
    }

    /// A roll above the table is mostly rolled again, below itself.
    int roll_into_table(int top) const {
        using Roll = std::pair<int, bool>;
        const auto again = [&](const Roll& last) {
            const int roll = dice.uniform(0, last.first - 1, rolled());
            return Roll(roll, roll <= top || dice.one_in(top + 1, rolled()));
        };
        const auto stands = [](const Roll& roll) { return roll.second; };
        return dice.repeat(Roll(it.level, false), Tries(), rolled(), stands, again, Dice::Counted::No).first;
    }

    MonsterSpell by_table() const {
        const int last = priest ? 13 : 22;
        const bool longer = game[setting::high_rolls_again];
        const int roll = longer ? roll_into_table(last + 2) : dice.uniform(0, it.level - 1, rolled());
        const bool weakest =
            roll > last && (!longer || roll > last + 2 || (priest ? dice.chance(2, 3, rolled()) : wards_off_death()));
        return std::ranges::find_if(spells, [&](const auto& entry) { return entry.first <= (weakest ? 0 : roll); })
            ->second;
    }

    MonsterSpell choose() const {
        // The game draws a fortieth time, and throws that one away.
        constexpr long draws = 39;
        return dice.repeat(
            MonsterSpell::None, draws, {tr("The spell that it chooses"), "monster-spell/choice"},
            [](MonsterSpell spell) { return spell != MonsterSpell::None; },
            [&](MonsterSpell) {
                const MonsterSpell spell = game[setting::takes_best_useful] ? best_useful() : by_table();
                return is_useless(spell) ? MonsterSpell::None : spell;
            });
    }
};

} // namespace

std::string_view spell_key(MonsterSpell spell) {
    static constexpr std::array<std::string_view, 23> keys{"none",
                                                           "psi-bolt",
                                                           "cure-self",
                                                           "haste-self",
                                                           "stun",
                                                           "disappear",
                                                           "weaken",
                                                           "destroy-armor",
                                                           "curse-items",
                                                           "aggravate",
                                                           "summon-monsters",
                                                           "double-trouble",
                                                           "touch-of-death",
                                                           "open-wounds",
                                                           "confuse",
                                                           "paralyse",
                                                           "blind",
                                                           "summon-insects",
                                                           "lightning",
                                                           "fire-pillar",
                                                           "geyser",
                                                           "magic-missiles",
                                                           "frost"};
    return keys.at(static_cast<std::size_t>(spell));
}

const Attack* spell_attack(const Species& species) {
    const auto found =
        std::ranges::find_if(species.attacks, [](const Attack& attack) { return attack.kind == AttackKind::Spell; });
    return found == species.attacks.end() ? nullptr : &*found;
}

MonsterSpell choose_spell(Dice& dice, const Assailant& it, bool hurt) {
    if (it.cancelled() || it.level == 0 ||
        dice.chance(20, 10L * it.level, {tr("It fumbles"), "monster-spell/fumble"})) {
        return MonsterSpell::None;
    }
    const DamageKind kind = spell_attack(it.species())->damage;
    if (kind == DamageKind::MagicMissile || kind == DamageKind::Cold) {
        return kind == DamageKind::Cold ? MonsterSpell::Frost : MonsterSpell::MagicMissiles;
    }
    return Caster{dice, it, hurt, kind == DamageKind::ClericalSpell}.choose();
}

} // namespace farlook
