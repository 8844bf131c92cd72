#include "model/answers/answer_document.h"
#include "model/answers/spread.h"
#include "model/answers/verdict.h"
#include "model/document/cells.h"
#include "model/pages/changes.h"
#include "model/pages/examples.h"
#include "model/question/choice_title.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"

#include <set>

namespace farlook::pages {
namespace {

constexpr long work_for_each_sample = Budget::usual / 200;

std::vector<std::string> sample_values(const Parameter& parameter) {
    switch (parameter.type) {
    case Parameter::Type::Flag:
    case Parameter::Type::Choice:
    case Parameter::Type::Choices:
        return parameter.choices;
    case Parameter::Type::Integer:
        if (parameter.key == "times" || parameter.key == "turns") {
            return {};
        }
        return {std::to_string(parameter.low), std::to_string(parameter.high)};
    case Parameter::Type::Moment:
        // Midnight at a full moon and at a new moon, and a Friday the 13th.
        return {"2026-12-24T00:00", "2026-12-09T00:00", "2026-11-13T12:00"};
    default:
        return {};
    }
}

/// The scenario's example, and then the same with one parameter changed at a time.
std::vector<Settings> sample_questions(const Scenario& scenario) {
    std::vector<Settings> samples = {with_examples(scenario, {})};
    for (const Parameter& parameter : scenario.parameters) {
        for (const std::string& value : sample_values(parameter)) {
            if (value != parameter.fallback && value != parameter.example) {
                samples.push_back(with_examples(scenario, {{parameter.key, value}}));
            }
        }
    }
    return samples;
}

std::optional<Answer> sample_answer(const Question& question, const std::atomic<bool>* cancelled) {
    try {
        Budget budget(work_for_each_sample, cancelled);
        return ask(question, {.shared_budget = &budget});
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

/// Tells each event or value only for the first sample in which it differs.
class OddsComparer {
public:
    explicit OddsComparer(Changes& changes) : changes_(changes) {}

    void compare(const Answer& before, const Answer& after) {
        const Scenario& scenario = *before.question.scenario;
        for (std::size_t index = 0; index < scenario.events.size(); ++index) {
            const Fraction& was = before.events[index];
            const Fraction& is = after.events[index];
            if (was != is && told_events_.insert(index).second) {
                const auto how =
                    was == 0 ? Change::How::Added : (is == 0 ? Change::How::Removed : Change::How::Changed);
                add({how, {}, event_cell(scenario.events[index]), doc::chance_cell(was), doc::chance_cell(is)}, before,
                    after);
            }
        }
        for (std::size_t index = 0; index < scenario.values.size(); ++index) {
            if (before.values[index] != after.values[index] && told_values_.insert(index).second) {
                add(value_change(scenario.values[index], before.values[index], after.values[index]), before, after);
            }
        }
    }

private:
    /// By the means if they differ, or else by the amount whose chance differs most.
    static Change value_change(const Quantity& quantity, Distribution<Amount> before, Distribution<Amount> after) {
        const std::optional<Spread> was = spread_of(before);
        const std::optional<Spread> is = spread_of(after);
        if (was && is && decimal_text(was->mean) != decimal_text(is->mean)) {
            return {.key = {"mean-" + quantity.key, {doc::Text{tr("%1 (mean)").arg(quantity.title)}}},
                    .from = {doc::Decimal{was->mean}},
                    .to = {doc::Decimal{is->mean}}};
        }
        for (const auto& entry : after) {
            before[entry.first];
        }
        Amount furthest;
        Fraction widest_gap = -1;
        for (const auto& [amount, chance] : before) {
            if (const Fraction gap = abs(chance - after[amount]); gap > widest_gap) {
                widest_gap = gap;
                furthest = amount;
            }
        }
        const std::string text = amount_text(furthest);
        return {.key = {quantity.key + '=' + text,
                        {doc::Text{Phrase::list({quantity.title, amount_title(quantity, furthest)}, ": ")}}},
                .from = doc::chance_cell(before[furthest]),
                .to = doc::chance_cell(after[furthest])};
    }

    void add(Change change, const Answer& before, const Answer& after) {
        const Scenario* scenario = after.question.scenario;
        const Settings& given = after.question.given;
        const Phrase caption = question_caption(*scenario, given);
        change.name = {caption.english(), {doc::Link{scenario->name, caption, doc::Link::To::Question, given}}};
        change.sources = {before.sources.front(), after.sources.front()};
        changes_.push_back(std::move(change));
    }

    Changes& changes_;
    std::set<std::size_t> told_events_;
    std::set<std::size_t> told_values_;
};

} // namespace

Changes odds_changes(const Game& from, const Game& to, const std::atomic<bool>* cancelled) {
    Changes changes;
    for (const Scenario& scenario : all_scenarios()) {
        if (&from == &to || from.support(scenario.name) == Support::Unsupported ||
            to.support(scenario.name) == Support::Unsupported) {
            continue;
        }
        OddsComparer comparer(changes);
        for (const Settings& given : sample_questions(scenario)) {
            const std::optional<Answer> before = sample_answer({&scenario, &from, given}, cancelled);
            const std::optional<Answer> after = before ? sample_answer({&scenario, &to, given}, cancelled) : before;
            if (after) {
                comparer.compare(*before, *after);
            }
        }
    }
    return changes;
}

} // namespace farlook::pages
