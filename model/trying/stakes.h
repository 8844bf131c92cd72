#pragma once

#include "model/question/answer.h"

namespace farlook::trying {

/// From the worst to the best.
enum class Stake : unsigned char { Death, LifeSaved, LastingHarm, PassingTrouble, Good };

struct Consequence {
    Stake stake = Stake::Good;
    Phrase title;
    Fraction chance;
};

/// The chance of at least one consequence of each sort. They may overlap, but nothing is counted beside a death.
struct Stakes {
    std::map<Stake, Fraction> chances;
    Fraction unanswered; ///< The share of cases that Farlook cannot answer, which count toward none of them.
    std::vector<Consequence> consequences;

    Fraction of(Stake stake) const;
    void add(const Stakes& part, const Fraction& weight);
    /// For something that happens for certain.
    void happen(Stake stake, const Phrase& title);
};

/// What the answers behind a trial rest on, each thing once.
struct SmallPrint {
    std::vector<Supposition> suppositions;
    std::vector<Phrase> assumptions;
    std::vector<Source> sources;
    int deadly_hit_points = 0;     ///< As in an Answer.
    bool own_body_at_risk = false; ///< Harm may reach the body under her form, whose hit points are not known.

    void add(const Answer& answer);
    void assume(const Phrase& assumption);
    void cite(const Game& game, std::string_view key);
};

/// Sorts the events of quaff-potion, read-scroll or read-spellbook.
Stakes stakes_of(const Answer& answer);

} // namespace farlook::trying
