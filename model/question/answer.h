#pragma once

#include "model/question/scenario.h"

#include <atomic>
#include <cstdint>
#include <optional>

namespace farlook {

struct AskOptions {
    bool explain = false;
    std::optional<std::uint64_t> seed; ///< Plays one example instead: each chance is then 0 or 1.
    const std::atomic<bool>* cancelled = nullptr;
    Budget* shared_budget = nullptr; ///< For questions that are part of one larger job; replaces `cancelled`.
};

struct Answer {
    Question question;
    Support support = Support::Unsupported;
    std::optional<std::uint64_t> seed;
    std::shared_ptr<const Given> given; ///< The question as the rule read it.

    /// In the order of the scenario's events and values. A value that never exists has an empty distribution.
    std::vector<Fraction> events;
    std::vector<Distribution<Amount>> values;
    /// Which events happen together; bit n stands for the scenario's nth event. Events that the rule followed apart
    /// (Outcome::events_apart) are left out.
    Distribution<std::uint64_t> combinations;
    bool has_events_apart = false;          ///< Then the empty combination does not mean that nothing happened.
    std::optional<Fraction> expected_tries; ///< With times=until.
    Fraction error_bound;                   ///< Each chance is within this of the truth; 0 if they are exact.
    Phrase headline;
    /// If her hit points are not stated: the most with which she could die of the harm, or else 0.
    int deadly_hit_points = 0;
    Consulted consulted; ///< What the rule asked about her.
    std::vector<Supposition> suppositions;
    std::vector<Phrase> assumptions;
    std::vector<Source> sources;
    std::vector<Said> messages;
    std::vector<Step> steps; ///< Only when explained. Their sources are keys for Game::find_citation.
    bool steps_cut_short = false;

    /// These throw BadInput for a key that the scenario lacks.
    const Fraction& chance(std::string_view event) const;
    const Distribution<Amount>& value(std::string_view key) const;
};

/// Runs the scenario's rule. Throws BadInput, Unsupported, OverBudget or Cancelled.
Answer ask(const Question& question, const AskOptions& options = {});

/// "Chance that you die: 2.5% (1/40).", or that it is certain or impossible. For a scenario's headline too.
Phrase chance_sentence(const Phrase& clause, const Fraction& chance);

bool same_odds(const Answer& left, const Answer& right);

std::string amount_text(const Amount& amount);

} // namespace farlook
