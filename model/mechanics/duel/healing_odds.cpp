#include "model/mechanics/duel/healing_odds.h"

#include "model/mechanics/duel/exact_if_cheap.h"

#include <algorithm>
#include <map>
#include <type_traits>

namespace farlook {
namespace {

/// One way in which a fighter may be, such as held, or with a certain maximum of hit points.
struct WoundTrack {
    Distribution<int> start; ///< Empty unless the fight can begin on this track.
    int most;
    /// What a step takes, and the track that follows.
    Distribution<std::pair<int, std::size_t>> step;
};

/// One fighter's wounds, turn by turn, with the movement points of the other, who deals them.
template <class Weight>
class Wounding {
public:
    /// A turn that the other begins with so many points, by the number of moves made in it.
    struct Turn {
        std::vector<Weight> lives;
        std::vector<Weight> next_kills;
    };

    Wounding(const std::vector<WoundTrack>& tracks, const HealingFight::Movement& movement, bool heals, Budget& budget)
        : movement_(movement), heals_(heals), budget_(budget) {
        for (const WoundTrack& track : tracks) {
            rows_.push_back({size_, static_cast<std::size_t>(track.most), {}});
            size_ += rows_.back().most;
            for (const auto& [step, chance] : track.step) {
                rows_.back().losses.push_back({static_cast<std::size_t>(step.first), step.second, Weight(chance)});
            }
        }
        Chances& start = by_spare_points_[0];
        start.resize(size_);
        for (std::size_t index = 0; index < tracks.size(); ++index) {
            for (const auto& [points, chance] : tracks[index].start) {
                start[rows_[index].first + static_cast<std::size_t>(points - 1)] = Weight(chance);
            }
        }
    }

    std::map<int, Turn> run_turn(bool is_first) {
        std::map<int, Chances> by_points;
        for (const auto& [spare, chances] : std::exchange(by_spare_points_, {})) {
            for (const auto& [given, chance] : is_first ? movement_.at_first : movement_.a_turn) {
                add_share(by_points[spare + given], chances, Weight(chance));
            }
        }
        std::map<int, Turn> turns;
        for (auto& [points, chances] : by_points) {
            Turn& turn = turns[points];
            turn.lives.push_back(total(chances));
            for (int move = 0; move < points / points_a_move; ++move) {
                chances = after_step(chances, turn.next_kills.emplace_back());
                turn.lives.push_back(total(chances));
            }
            if (heals_) {
                heal(chances);
            }
            add_share(by_spare_points_[points % points_a_move], chances, one_);
        }
        return turns;
    }

private:
    /// Of each number of hit points from 1, one track after another.
    using Chances = std::vector<Weight>;
    struct Loss {
        std::size_t points;
        std::size_t next_row;
        Weight chance;
    };
    struct Row {
        std::size_t first;
        std::size_t most;
        std::vector<Loss> losses;
    };

    void add_share(Chances& sums, const Chances& chances, const Weight& share) {
        sums.resize(size_);
        for (std::size_t index = 0; index < size_; ++index) {
            add_product(sums[index], chances[index], share);
        }
        budget_.spend(cost_of_products(static_cast<long>(size_), sums.back(), share));
    }

    Weight total(const Chances& chances) {
        Weight sum{};
        for (const Weight& chance : chances) {
            add_product(sum, chance, one_);
        }
        budget_.spend(cost_of_products(static_cast<long>(size_), sum, one_));
        return sum;
    }

    Chances after_step(const Chances& now, Weight& kills) {
        Chances next(size_);
        for (const Row& row : rows_) {
            Weight too_few{};
            std::size_t counted = 0;
            for (const Loss& loss : row.losses) {
                for (; counted < std::min(loss.points, row.most); ++counted) {
                    add_product(too_few, now[row.first + counted], one_);
                }
                add_product(kills, too_few, loss.chance);
                const std::size_t to = rows_[loss.next_row].first;
                for (std::size_t index = counted; index < row.most; ++index) {
                    add_product(next[to + index - counted], now[row.first + index], loss.chance);
                }
                budget_.spend(cost_of_products(static_cast<long>(row.most - counted + 1), now[row.first], loss.chance));
            }
        }
        return next;
    }

    void heal(Chances& chances) const {
        for (const Row& row : rows_) {
            for (std::size_t index = row.first + row.most - 1; index > row.first; --index) {
                add_product(chances[index], std::exchange(chances[index - 1], Weight()), one_);
            }
        }
    }

    const HealingFight::Movement& movement_;
    bool heals_;
    Budget& budget_;
    const Weight one_{Fraction(1)};
    std::vector<Row> rows_;
    std::size_t size_ = 0;
    std::map<int, Chances> by_spare_points_;
};

std::vector<WoundTrack> tracks_of_her(const HealingFight& fight) {
    std::vector<WoundTrack> tracks;
    tracks.reserve(fight.rounds.size());
    for (const auto& round : fight.rounds) {
        tracks.push_back({{}, fight.her_hit_points, round});
    }
    tracks.front().start[fight.her_hit_points] = 1;
    return tracks;
}

/// Only healing reads its maximum, so without it one track serves for all.
std::vector<WoundTrack> tracks_of_it(const HealingFight& fight, bool heals) {
    std::vector<WoundTrack> tracks;
    for (const auto& [points, chance] : fight.its_hit_points) {
        if (heals || tracks.empty()) {
            tracks.emplace_back();
            for (const auto& [damage, share] : fight.attack) {
                tracks.back().step[{damage, tracks.size() - 1}] = share;
            }
        }
        tracks.back().start[points] = chance;
        tracks.back().most = points;
    }
    return tracks;
}

/// How often each of them moves in a turn does not hang on the other, so their wounds are followed apart and their
/// chances multiply. Only the order within a turn needs both.
template <class Weight>
std::map<Survivors, Weight> survivors(const HealingFight& fight, bool heals, Budget& budget) {
    Wounding<Weight> it(tracks_of_it(fight, heals), fight.her_movement, heals, budget);
    Wounding<Weight> her(tracks_of_her(fight), fight.its_movement, false, budget);
    std::map<Survivors, Weight> ends{{Survivors::She, {}}, {Survivors::It, {}}, {Survivors::Both, {}}};
    for (long turn = 1; turn <= fight.turns; ++turn) {
        Weight goes_on{};
        const auto of_her = her.run_turn(turn == 1);
        for (const auto& [her_points, monster] : it.run_turn(turn == 1)) {
            for (const auto& [its_points, hero] : of_her) {
                std::size_t attacks = 0;
                std::size_t rounds = 0;
                for (const Mover mover : fight.pace.order(her_points, its_points)) {
                    if (mover == Mover::Her) {
                        add_product(ends[Survivors::She], monster.next_kills[attacks++], hero.lives[rounds]);
                    } else {
                        add_product(ends[Survivors::It], monster.lives[attacks], hero.next_kills[rounds++]);
                    }
                }
                add_product(goes_on, monster.lives.back(), hero.lives.back());
            }
        }
        ends[Survivors::Both] = goes_on;
        if constexpr (std::is_same_v<Weight, Ceiling>) {
            // What little is left may go either way, and so raises both ceilings.
            if (!is_zero(ends[Survivors::She]) && !is_zero(ends[Survivors::It]) &&
                goes_on.fraction() < fraction(1, 1'000'000'000'000)) {
                add_product(ends[Survivors::She], goes_on, Ceiling(1));
                add_product(ends[Survivors::It], goes_on, Ceiling(1));
                break;
            }
        }
    }
    return ends;
}

Distribution<Survivors> ceilings_of_survivors(const HealingFight& fight, bool heals, Budget& budget) {
    Distribution<Survivors> ceilings;
    for (const auto& [end, ceiling] : survivors<Ceiling>(fight, heals, budget)) {
        ceilings.emplace(end, ceiling.fraction());
    }
    return ceilings;
}

/// Each chance is at least the true one, so what they sum to beyond 1 is all their error.
Bounded<Survivors> shares_of_wins(const Distribution<Survivors>& plain, const Distribution<Survivors>& healing) {
    Distribution<Survivors> shares;
    Fraction wins;
    Fraction excess = -2;
    for (const auto& [end, chance] : healing) {
        excess += chance + plain.at(end);
        if (const Fraction share = end == Survivors::She ? chance : Fraction(chance - plain.at(end)); share > 0) {
            shares[end] = share;
            wins += share;
        }
    }
    if (shares.empty()) {
        return {{{Survivors::Both, Fraction(1)}}, 1};
    }
    for (auto& entry : shares) {
        entry.second /= wins;
    }
    return {std::move(shares), excess < wins ? Fraction(excess / wins) : Fraction(1)};
}

} // namespace

Bounded<Survivors> what_healing_makes_of_wins(const HealingFight& fight, bool may_round, Budget& budget) {
    const auto rounded = [&] {
        return shares_of_wins(ceilings_of_survivors(fight, false, budget), ceilings_of_survivors(fight, true, budget));
    };
    const auto exact = [&] {
        return shares_of_wins(survivors<Fraction>(fight, false, budget), survivors<Fraction>(fight, true, budget));
    };
    return exact_if_cheap(may_round, budget, rounded, exact);
}

} // namespace farlook
