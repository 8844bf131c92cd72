#include "model/question/answer.h"

#include "model/question/choice_title.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <stdexcept>

namespace farlook {
namespace {

template <class Keyed>
std::size_t declared_index(const std::vector<Keyed>& declared, std::string_view key) {
    const auto found =
        std::find_if(declared.begin(), declared.end(), [&](const Keyed& entry) { return entry.key == key; });
    if (found == declared.end()) {
        throw std::logic_error("a rule gave the undeclared result " + std::string(key));
    }
    return static_cast<std::size_t>(found - declared.begin());
}

Phrase outcome_phrase(const Scenario& scenario, const Outcome& outcome) {
    std::vector<Phrase> parts;
    parts.reserve(outcome.events.size() + outcome.values.size());
    for (const std::string_view event : outcome.events) {
        parts.push_back(scenario.event(event).title);
    }
    if (parts.empty() && !scenario.otherwise.empty()) {
        parts.push_back(scenario.otherwise);
    }
    for (const auto& [key, amount] : outcome.values) {
        const Quantity& quantity = scenario.values[declared_index(scenario.values, key)];
        parts.push_back(Phrase::list({quantity.title, amount_title(quantity, amount)}, ": "));
    }
    return Phrase::list(std::move(parts), "; ");
}

void tally_branches(const Rule& rule, Dice& dice, Answer& answer) {
    const Scenario& scenario = *answer.question.scenario;
    answer.values.resize(scenario.values.size());
    answer.events.resize(scenario.events.size());
    dice.each_branch([&] {
        const Outcome outcome = rule(dice);
        std::uint64_t combination = 0;
        for (const std::string_view event : outcome.events) {
            combination |= std::uint64_t{1} << declared_index(scenario.events, event);
        }
        dice.accumulate(answer.combinations[combination]);
        for (const auto& [key, amount] : outcome.values) {
            dice.accumulate(answer.values[declared_index(scenario.values, key)][amount]);
        }
        for (const auto& [event, chance] : outcome.events_apart) {
            answer.events[declared_index(scenario.events, event)] = chance;
            answer.has_events_apart = true;
        }
        if (dice.explaining()) {
            dice.conclude(outcome_phrase(scenario, outcome));
        }
    });
    for (const auto& [combination, chance] : answer.combinations) {
        for (std::size_t index = 0; index < scenario.events.size(); ++index) {
            if (((combination >> index) & 1U) != 0) {
                answer.events[index] += chance;
            }
        }
    }
}

std::vector<Source> cited_sources(const Question& question, std::vector<std::string> keys) {
    keys.insert(keys.begin(), question.scenario->name + "/rule");
    std::vector<Source> sources;
    for (const std::string& key : keys) {
        const Source* source = question.game->find_citation(key);
        if (source == nullptr) {
            throw Unsupported(tr("Farlook has not read '%1' in the source of %2").arg(key).arg(question.game->name()));
        }
        if (std::find(sources.begin(), sources.end(), *source) == sources.end()) {
            sources.push_back(*source);
        }
    }
    return sources;
}

Answer run_rule(const std::shared_ptr<const Given>& read, const Rule& rule, const AskOptions& options) {
    const Given& given = *read;
    const Question& question = given.question();
    Budget own_budget(question.scenario->most_work, options.cancelled);
    Budget& budget = options.shared_budget != nullptr ? *options.shared_budget : own_budget;
    Dice dice = options.seed ? Dice(budget, *options.seed, options.explain) : Dice(budget, options.explain);
    const Scenario& scenario = *question.scenario;
    Answer answer{question, question.game->support(scenario.name), options.seed, read};
    tally_branches(rule, dice, answer);

    Record record = dice.take_record();
    if (scenario.find_parameter("times") != nullptr && given.is("times", "until")) {
        answer.expected_tries = std::move(record.expected_tries);
    }
    answer.error_bound = std::move(record.error_bound);
    answer.assumptions = scenario.assumptions;
    answer.assumptions.insert(answer.assumptions.end(), record.assumptions.begin(), record.assumptions.end());
    answer.sources = cited_sources(question, std::move(record.sources));
    answer.messages = std::move(record.messages);
    answer.steps = std::move(record.steps);
    answer.steps_cut_short = record.steps_cut_short;
    answer.consulted = given.consulted();
    if (answer.consulted.greatest_harm > 0 && !given.states(Part::HitPoints) && given.her().form() == nullptr) {
        answer.deadly_hit_points = answer.consulted.greatest_harm;
    }
    if (scenario.headline) {
        answer.headline = scenario.headline(answer, given);
    }
    return answer;
}

void add_remainder(Answer& answer, AskOptions options) {
    const Question& question = answer.question;
    options.explain = false;
    try {
        Answer rest = run_rule(answer.given, question.scenario->remainder_rule(*question.game, *answer.given), options);
        for (std::size_t index = 0; index < answer.values.size(); ++index) {
            if (answer.values[index].empty()) {
                answer.values[index].swap(rest.values[index]);
            }
        }
    } catch (const OverBudget&) {
        // The events are worth giving without it.
        return;
    }
}

[[noreturn]] void refuse_as_too_large(const Scenario& scenario, const Given& given) {
    std::vector<std::string> culprits;
    for (const char* key : {"times", "turns", "carrying", "wearing"}) {
        if (scenario.find_parameter(key) != nullptr && given.changed(key)) {
            culprits.emplace_back(key);
        }
    }
    Phrase what = culprits.empty() ? tr("the numbers in the question") : culprits.front();
    for (std::size_t index = 1; index < culprits.size(); ++index) {
        what = tr("%1 or %2").arg(what).arg(culprits[index]);
    }
    throw OverBudget(tr("the exact answer needs more work than Farlook allows; reduce %1").arg(what),
                     culprits.empty() ? "" : culprits.front());
}

} // namespace

const Fraction& Answer::chance(std::string_view event) const {
    const Scenario& scenario = *question.scenario;
    return events[declared_index(scenario.events, scenario.event(event).key)];
}

const Distribution<Amount>& Answer::value(std::string_view key) const {
    return values[declared_index(question.scenario->values, question.scenario->quantity(key).key)];
}

Answer ask(const Question& question, const AskOptions& options) {
    const Scenario& scenario = *question.scenario;
    const Game& game = *question.game;
    if (game.support(scenario.name) == Support::Unsupported) {
        throw Unsupported(tr("%1 is unsupported for %2: Farlook does not know this for that game; try an official "
                             "release such as 5.0.0")
                              .arg(scenario.name)
                              .arg(game.name()));
    }
    const auto given = std::make_shared<const Given>(question);
    for (const RuleMaker* maker : {&scenario.rule, &scenario.coarse_rule}) {
        try {
            if (*maker) {
                Answer answer = run_rule(given, (*maker)(game, *given), options);
                if (maker == &scenario.coarse_rule && scenario.remainder_rule) {
                    add_remainder(answer, options);
                }
                return answer;
            }
        } catch (const OverBudget&) {
            if (options.shared_budget != nullptr) {
                throw;
            }
        }
    }
    refuse_as_too_large(scenario, *given);
}

Phrase chance_sentence(const Phrase& clause, const Fraction& chance) {
    if (chance == 0) {
        return tr("There is no chance that %1.").arg(clause);
    }
    return chance == 1 ? tr("For certain, %1.").arg(clause)
                       : tr("Chance that %1: %2.").arg(clause).arg(Phrase::odds(chance));
}

bool same_odds(const Answer& left, const Answer& right) {
    return left.events == right.events && left.values == right.values && left.expected_tries == right.expected_tries;
}

std::string amount_text(const Amount& amount) {
    const long* number = std::get_if<long>(&amount);
    return number != nullptr ? std::to_string(*number) : std::get<std::string>(amount);
}

} // namespace farlook
