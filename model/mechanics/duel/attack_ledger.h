#pragma once

#include "model/mechanics/duel/passive_odds.h"

#include <algorithm>
#include <array>
#include <vector>

namespace farlook {

/// What each of her attacks comes to if she lives to make it, by the number of answers that the monster has given.
/// Attacks are of three kinds, by whether it would answer none, one or both of their blows. Those with none do not
/// touch it, so the counts of the other two tell both its wounds and its answers.
template <class Weight>
class AttackLedger {
public:
    struct Entry {
        Weight lives{};         ///< After the attack and with so many answers in all, it lives,
        Weight dies{};          ///< or has just died.
        Weight answers{};       ///< After so many, it gives one more in this attack, alive,
        Weight answers_dying{}; ///< or to the blow that kills it.
    };

    AttackLedger(const PassiveFight& fight, std::size_t most_attacks, Budget& budget)
        : fight_(fight), pages_{{Entry{.lives = one_}}} {
        std::array<Fraction, 3> kinds;
        std::array<Distribution<int>, 3> losses;
        for (const auto& [blows, chance] : fight.attack) {
            const std::size_t kind = outcome(blows, blows[0] + blows[1] + 1);
            kinds.at(kind) += chance;
            losses.at(kind)[blows[0] + blows[1]] += chance;
            attack_.emplace_back(blows, Weight(chance));
        }
        Stock its{fight.its_hit_points, {}, {{}}};
        for (const auto& [loss, chance] : losses[1]) {
            its.plain[loss] = chance / kinds[1];
        }
        for (const auto& [loss, chance] : losses[2]) {
            its.phased[0][{loss, 0}] = chance / kinds[2];
        }
        const std::size_t most = most_attacks - 1;
        const Wounds wounds(
            its, {most, most, most}, [&](int points, std::size_t) { return next_attack(points, budget); }, budget);
        fill(wounds.rows(), {Weight(kinds[0]), Weight(kinds[1]), Weight(kinds[2])}, most_attacks, budget);
    }

    /// By the number of the attack, from 1; page 0 is the start. They end when it is surely dead.
    const std::vector<std::vector<Entry>>& pages() const { return pages_; }

private:
    /// An attack's outcome is the number of answers to it, plus this if it kills.
    static constexpr std::size_t kills = 3;
    using Wounds = Attrition<Weight, 2 * kills>;
    using Outcomes = typename Wounds::Readings;

    std::size_t outcome(const Blows& blows, int hit_points) const {
        std::size_t answers = 0;
        for (std::size_t number = 0; number < blows.size() && hit_points > 0; ++number) {
            hit_points -= blows.at(number);
            answers += fight_.retaliation.answers(blows, number, hit_points > 0) ? 1U : 0U;
        }
        return answers + (hit_points > 0 ? 0 : kills);
    }

    Outcomes next_attack(int hit_points, Budget& budget) const {
        Outcomes outcomes{};
        for (const auto& [blows, chance] : attack_) {
            add_product(outcomes.at(outcome(blows, hit_points)), chance, one_);
        }
        budget.spend(cost_of_products(static_cast<long>(attack_.size()), one_, one_));
        return outcomes;
    }

    void fill(const std::vector<std::vector<Outcomes>>& wounds, const std::array<Weight, 3>& kinds,
              std::size_t most_attacks, Budget& budget) {
        // The chance of each count of twice-answered attacks, and then of once-answered ones.
        std::vector<std::vector<Weight>> counts{{one_}};
        while (pages_.size() <= most_attacks) {
            const std::size_t made = pages_.size() - 1;
            std::vector<Outcomes> by_answers;
            std::vector<std::vector<Weight>> next(made + 2);
            for (std::size_t twice = 0; twice < std::min(made + 1, wounds.size()); ++twice) {
                const std::size_t width = std::min(counts[twice].size(), wounds[twice].size());
                next[twice].resize(std::max(next[twice].size(), width + 1));
                next[twice + 1].resize(width);
                for (std::size_t once = 0; once < width; ++once) {
                    const Weight& chance = counts[twice][once];
                    if (is_zero(chance)) {
                        continue;
                    }
                    by_answers.resize(std::max(by_answers.size(), once + 2 * twice + 1));
                    for (std::size_t index = 0; index < 2 * kills; ++index) {
                        add_product(by_answers[once + 2 * twice][index], wounds[twice][once][index], chance);
                    }
                    add_product(next[twice][once], chance, kinds[0]);
                    add_product(next[twice][once + 1], chance, kinds[1]);
                    add_product(next[twice + 1][once], chance, kinds[2]);
                    budget.spend(cost_of_products(static_cast<long>(2 * kills + kinds.size()), chance, chance));
                }
            }
            if (by_answers.empty()) {
                return;
            }
            pages_.push_back(page_of(by_answers));
            counts.swap(next);
        }
    }

    std::vector<Entry> page_of(const std::vector<Outcomes>& by_answers) const {
        std::vector<Entry> page(by_answers.size() + 2);
        for (std::size_t before = 0; before < by_answers.size(); ++before) {
            for (std::size_t index = 0; index < 2 * kills; ++index) {
                const Weight& chance = by_answers[before][index];
                const std::size_t after = before + index % kills;
                const bool dead = index >= kills;
                add_product(dead ? page[after].dies : page[after].lives, chance, one_);
                for (std::size_t given = before; given < after; ++given) {
                    const bool dying = dead && fight_.retaliation.splashes && given + 1 == after;
                    add_product(dying ? page[given].answers_dying : page[given].answers, chance, one_);
                }
            }
        }
        return page;
    }

    const PassiveFight& fight_;
    const Weight one_{Fraction(1)};
    std::vector<std::pair<Blows, Weight>> attack_;
    std::vector<std::vector<Entry>> pages_;
};

} // namespace farlook
