#pragma once

#include "model/mechanics/striking/melee.h"
#include "model/mechanics/striking/natural_blow.h"

#include <functional>
#include <vector>

namespace farlook {

/// One move of a polymorphed hero: each attack of her form in turn, with the monster's passive answer to each.
class Flurry {
public:
    Flurry(Dice& dice, const Melee& melee, Tally tally);

    Exchange operator()(const Exchange& start) const;

private:
    struct Move {
        Attack attack;
        bool armed = false;           ///< It is struck as in her own form, and not with the attack's dice.
        const Item* weapon = nullptr; ///< Null for a bare hand.
        bool silver_ring = false;     ///< On that hand.
        bool after_weapon = false;    ///< An earlier move was armed.
    };
    /// A move has two stages, her blow and the answer.
    struct State {
        Exchange exchange;
        std::size_t stage = 0;
        bool skipped = false;
        bool last_felt = false;
        bool both_felt = false;
        bool holds = false;
        bool left_hand = true; ///< It made the last blow of a hand.

        Phrase describe() const { return exchange.describe(); }
        auto operator<=>(const State&) const = default;
    };
    using Swing = std::function<NaturalBlow(const Target&, std::size_t, bool)>;

    void plan();
    int highest_hit(const Target& target, const Move& move) const;
    NaturalBlow swing(const Target& target, const Move& move, bool silver_ring) const;
    void strike_armed(State& now, const Swing& swung) const;
    void strike_naturally(State& now, const Swing& swung) const;
    void take(State& now, const NaturalBlow& made) const;
    Contact contact_of(const Move& move) const;
    void answer(State& now) const;

    Dice& dice_;
    const Melee& melee_;
    const Character& her_;
    const Species& form_;
    const Quarry& quarry_;
    Tally tally_;
    /// One roll's worth of modifiers serves for every attack, and her skill and second weapon play the old part.
    bool of_old_;
    std::vector<Move> moves_;
};

} // namespace farlook
