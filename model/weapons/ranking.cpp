#include "model/weapons/ranking.h"

#include "model/document/cells.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/rules/attacks/attacker.h"
#include "model/text/errors.h"
#include "model/text/percent.h"
#include "model/weapons/loadouts.h"
#include "model/weapons/prowess.h"

#include <algorithm>
#include <limits>

namespace farlook::weapons {
namespace {

/// Only so many of the best weapons for each hand are tried in pairs.
constexpr std::size_t most_paired = 4;

struct Entry {
    Loadout loadout;
    Prowess prowess;
    SkillLevel skill;
};

class Ranking {
public:
    Ranking(const Question& question, bool all, const std::atomic<bool>* cancelled)
        : given_(question),
          her_(given_.her()),
          foe_(given_.foe()),
          present_(present_loadout(her_)),
          own_(her_weapons(her_)),
          all_(all || own_.empty()),
          cancelled_(cancelled) {
        add(present_);
        for (const Item& weapon : own_) {
            add({weapon});
        }
        for (const Item& weapon : all_ ? all_weapons(her_.game()) : std::vector<Item>()) {
            add({weapon});
        }
        add({});
        sort();
        add_pairs();
        sort();
    }

    doc::Table table() const {
        doc::Table table{tr("Weapons against the %1").arg(foe_.species->name),
                         {{"name", tr("Weapon")},
                          {"skill", tr("Skill")},
                          {"hit", tr("Hits")},
                          {"damage-a-turn", tr("Damage a turn")},
                          {"change", tr("Change")},
                          {"turns-to-kill", tr("Turns to kill")},
                          {"note", tr("Note")}}};
        const Fraction& now = std::ranges::find(entries_, present_, &Entry::loadout)->prowess.damage;
        for (const Entry& entry : entries_) {
            const Prowess& prowess = entry.prowess;
            const Fraction change = prowess.damage - now;
            doc::Row& row = table.rows.emplace_back();
            row.cells = {
                {entry.loadout.name()},
                {std::string(spelling(entry.skill))},
                {doc::Chance{prowess.hit}, {doc::Text{percent_phrase(prowess.hit)}}},
                {doc::Decimal{prowess.damage}},
                {doc::Decimal{change}, {doc::Text{Phrase::list({change > 0 ? "+" : "", Phrase::decimal(change)}, "")}}},
                prowess.hundredths_to_kill ? doc::Cell{doc::Decimal{fraction(*prowess.hundredths_to_kill, 100)}}
                                           : doc::Cell{{}, {doc::Text{tr("never")}}},
                doc::phrase_cell(note(entry.loadout))};
            for (const char* key : {"blow/to-hit", "blow/damage", "blow/weapon-damage"}) {
                row.sources.push_back(*her_.game().find_citation(key));
            }
        }
        return table;
    }

    std::vector<Phrase> remarks() const {
        std::vector<Phrase> remarks{
            tr("A turn is one attack, at normal speed. Figures are means, and the change is from what you wield now."),
            tr("What is not known is taken to be ordinary: a skill basic, a weapon uncursed and +0.")};
        if (const Attack* passive = passive_attack(*foe_.species); passive != nullptr) {
            remarks.push_back(tr("Its passive defence (%1) is not counted here. Ask melee-attack what it does to you "
                                 "and your weapon.")
                                  .arg(passive->damage.text()));
        }
        return remarks;
    }

private:
    void add(const Loadout& loadout) {
        if (std::ranges::find(entries_, loadout, &Entry::loadout) != entries_.end()) {
            return;
        }
        const Melee melee(rules::melee_fighter(armed_with(her_, loadout), given_), foe_);
        const SkillLevel skill = skill_in(melee.her(), skill_for(melee.her().weapon()));
        Budget budget(Budget::usual, cancelled_);
        entries_.push_back({loadout, prowess_of(melee, budget),
                            loadout.second ? std::min(skill, skill_in(melee.her(), two_weapon_skill)) : skill});
    }

    void sort() {
        static constexpr long never = std::numeric_limits<long>::max();
        std::ranges::stable_sort(entries_, [](const Entry& left, const Entry& right) {
            const long left_turns = left.prowess.hundredths_to_kill.value_or(never);
            const long right_turns = right.prowess.hundredths_to_kill.value_or(never);
            return left_turns != right_turns ? left_turns < right_turns : left.prowess.damage > right.prowess.damage;
        });
    }

    void add_pairs() {
        const Character unshielded = armed_with(her_, {Item{.kind = &her_.game().item("two-handed sword")}});
        const Item partner{.kind = &her_.game().item("dagger")};
        std::vector<Item> firsts;
        std::vector<Item> seconds;
        for (const Entry& entry : entries_) {
            if (const auto& weapon = entry.loadout.first; weapon && !entry.loadout.second) {
                if (firsts.size() < most_paired && objection_to_pair(unshielded, *weapon, partner).empty()) {
                    firsts.push_back(*weapon);
                }
                if (seconds.size() < most_paired && objection_to_pair(unshielded, partner, *weapon).empty()) {
                    seconds.push_back(*weapon);
                }
            }
        }
        for (const Item& first : firsts) {
            for (const Item& second : seconds) {
                if (all_ || first != second || std::ranges::count(own_, first) > 1) {
                    add({first, second});
                }
            }
        }
    }

    Phrase note(const Loadout& loadout) const {
        if (!loadout.first && petrifies(*foe_.species) && her_.worn(Slot::Gloves) == nullptr &&
            !her_.has(Property::StoningResistance)) {
            return tr("turns you to stone");
        }
        if (loadout == present_) {
            return tr("what you fight with now");
        }
        if (present_.first && present_.first->cursed() && is_weapon(*present_.first->kind)) {
            return tr("your cursed weapon is welded to your hand");
        }
        if (loadout.first && loadout.first->cursed()) {
            return tr("cursed: it would weld to your hand");
        }
        return loadout.needs_both_hands() && her_.worn(Slot::Shield) != nullptr ? tr("without your shield") : Phrase();
    }

    Given given_;
    const Character& her_;
    Monster foe_;
    Loadout present_;
    std::vector<Item> own_;
    bool all_;
    const std::atomic<bool>* cancelled_;
    std::vector<Entry> entries_;
};

} // namespace

doc::Document ranking(const Question& question, bool all, const std::atomic<bool>* cancelled) {
    if (question.game->find_citation("melee-attack/rule") == nullptr) {
        throw Unsupported(tr("Farlook does not know the rules of melee in %1").arg(question.game->name()));
    }
    if (Given(question).her().form() != nullptr) {
        throw Unsupported(tr("Farlook does not rank weapons for a polymorphed hero; ask melee-attack about each"));
    }
    const Ranking ranking(question, all, cancelled);
    return {.games = {question.game->id()}, .blocks = {ranking.table(), doc::bullet_list(ranking.remarks())}};
}

} // namespace farlook::weapons
