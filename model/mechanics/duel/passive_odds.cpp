#include "model/mechanics/duel/passive_odds.h"

#include "model/chance/timetable.h"
#include "model/mechanics/duel/attack_ledger.h"
#include "model/mechanics/duel/exact_if_cheap.h"

#include <optional>

namespace farlook {
namespace {

/// The two sides' wounds are linked only by the number of the monster's answers. Given that, and how many moves each
/// has had, they are independent, so each is followed alone and their chances multiply.
template <class Weight>
class Reckoning {
public:
    Reckoning(const PassiveFight& fight, Budget& budget)
        : fight_(fight),
          budget_(budget),
          attacks_(fight, most_moves(0), budget),
          wounds_(
              fight.hers, {most_answers(), most_moves(1), most_answers() + most_moves(1)},
              [this](int points, std::size_t phase) { return read_her(points, phase); }, budget),
          known_(wounds_.rows().size()) {}

    std::map<DuelEnd, Weight> run() {
        chain::Timetable<Weight> timetable(fight_.schedule, {attacks_.pages().size() - 1, wounds_.rows().size() - 1},
                                           budget_);
        std::map<DuelEnd, Weight> ends;
        for (long turn = 1; turn <= fight_.turns; ++turn) {
            timetable.run_turn(turn == fight_.turns, [&](Finish how, chain::State, const auto& counts) {
                const Chances chances = weighed(how, counts);
                for (std::size_t index = 0; index < chances.size(); ++index) {
                    if (!is_zero(chances[index])) {
                        add_product(ends[end_of(how, index, turn)], chances[index], one_);
                    }
                }
            });
        }
        return ends;
    }

private:
    // The first readings of her are her quarters left. The first chances of a move are that it ends the fight so.
    static constexpr std::size_t quarters = DuelEnd::unhurt;
    static constexpr std::size_t answer_kills = quarters;
    static constexpr std::size_t round_kills = quarters + 1;
    static constexpr std::size_t falls = quarters;
    static constexpr std::size_t both_fall = quarters + 1;
    using Chances = std::array<Weight, quarters + 2>;
    /// With so many attacks and rounds made.
    struct Position {
        Chances latest_attack{};
        Weight next_round{};
    };

    static DuelEnd end_of(Finish how, std::size_t index, long turn) {
        if (index >= quarters) {
            return {.won = index == both_fall, .fell = true, .turn = turn};
        }
        return {how == Finish::First, false, how == Finish::First ? turn : 0, static_cast<int>(index) + 1};
    }

    std::size_t most_moves(std::size_t side) const {
        return static_cast<std::size_t>(fight_.turns * fight_.schedule.steps_a_turn.at(side).most);
    }

    std::size_t most_answers() const {
        return std::ranges::max(attacks_.pages(), {}, [](const auto& page) { return page.size(); }).size();
    }

    Chances read_her(int points, std::size_t phase) const {
        Fraction by_answer;
        for (auto loss = fight_.hers.plain.lower_bound(points); loss != fight_.hers.plain.end(); ++loss) {
            by_answer += loss->second;
        }
        Fraction by_round;
        const auto& round = fight_.hers.phased[phase];
        for (auto loss = round.lower_bound({points, 0}); loss != round.end(); ++loss) {
            by_round += loss->second;
        }
        Chances readings{};
        readings.at(static_cast<std::size_t>(quarters_of(points, fight_.hers.start.begin()->first) - 1)) = one_;
        readings[answer_kills] = Weight(by_answer);
        readings[round_kills] = Weight(by_round);
        return readings;
    }

    /// Calls `add` with the ledger's entry and her readings, for each number of answers.
    template <class Add>
    void each_count_of_answers(std::size_t attacks, std::size_t rounds, const Add& add) {
        const auto& page = attacks_.pages()[attacks];
        const auto& row = wounds_.rows()[rounds];
        const std::size_t count = std::min(page.size(), row.size());
        for (std::size_t answers = 0; answers < count; ++answers) {
            add(page[answers], row[answers]);
        }
        budget_.spend(cost_of_products(static_cast<long>(count * (quarters + 3)), page[0].lives, row[0][0]));
    }

    const Position& position(std::size_t attacks, std::size_t rounds) {
        known_[rounds].resize(attacks_.pages().size());
        std::optional<Position>& known = known_[rounds][attacks];
        if (!known) {
            Position& made = known.emplace();
            each_count_of_answers(attacks, rounds, [&](const auto& it, const Chances& her) {
                for (std::size_t left = 0; left < quarters; ++left) {
                    add_product(made.latest_attack[left], it.dies, her[left]);
                }
                add_product(made.latest_attack[falls], it.answers, her[answer_kills]);
                add_product(made.latest_attack[both_fall], it.answers_dying, her[answer_kills]);
                add_product(made.next_round, it.lives, her[round_kills]);
            });
            return made;
        }
        return *known;
    }

    void add_ends(Chances& sums, Finish how, std::size_t attacks, std::size_t rounds, const Weight& share) {
        if (how == Finish::Second) {
            add_product(sums[falls], position(attacks, rounds).next_round, share);
            return;
        }
        Chances ends{};
        if (how == Finish::First) {
            ends = position(attacks, rounds).latest_attack;
        } else {
            each_count_of_answers(attacks, rounds, [&](const auto& it, const Chances& her) {
                for (std::size_t left = 0; left < quarters; ++left) {
                    add_product(ends[left], it.lives, her[left]);
                }
            });
        }
        for (std::size_t index = 0; index < ends.size(); ++index) {
            add_product(sums[index], ends[index], share);
        }
    }

    Chances weighed(Finish how, const chain::StepCounts<Weight>& counts) {
        Chances sums{};
        for (std::size_t row = counts.least[1]; row < counts.end(1); ++row) {
            const std::size_t rounds = how == Finish::Second ? row - 1 : row;
            const std::size_t end = rounds < known_.size() ? std::min(counts.end(0), attacks_.pages().size()) : 0;
            for (std::size_t attacks = counts.least[0]; attacks < end; ++attacks) {
                if (const Weight& share = counts.weights[counts.index(attacks, row)]; !is_zero(share)) {
                    add_ends(sums, how, attacks, rounds, share);
                }
            }
        }
        budget_.spend(cost_of_products(static_cast<long>(counts.weights.size() * sums.size()), sums[falls], one_));
        return sums;
    }

    const PassiveFight& fight_;
    Budget& budget_;
    const Weight one_{Fraction(1)};
    AttackLedger<Weight> attacks_;
    Attrition<Weight, quarters + 2> wounds_;
    std::vector<std::vector<std::optional<Position>>> known_; ///< By rounds, and then by attacks.
};

} // namespace

Bounded<DuelEnd> odds_of(const PassiveFight& fight, bool may_round, Budget& budget) {
    const auto rounded = [&] {
        Distribution<DuelEnd> ceilings;
        for (const auto& [end, ceiling] : Reckoning<Ceiling>(fight, budget).run()) {
            ceilings.emplace(end, ceiling.fraction());
        }
        return bounded_by_excess(std::move(ceilings));
    };
    const auto exact = [&] { return Bounded<DuelEnd>{Reckoning<Fraction>(fight, budget).run(), 0}; };
    return exact_if_cheap(may_round, budget, rounded, exact);
}

} // namespace farlook
