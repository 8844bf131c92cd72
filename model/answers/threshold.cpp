#include "model/answers/threshold.h"

#include "model/answers/answer_document.h"
#include "model/answers/cases.h"
#include "model/document/cells.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

/// Chances that rise and fall again do so within a few tries, so these are all tried; past them a chance only rises.
constexpr long values_tried_one_by_one = 20;

class ThresholdSearch {
public:
    ThresholdSearch(Question question, const Threshold& goal, const std::atomic<bool>* cancelled)
        : question_(std::move(question)), goal_(goal), budget_(question_.scenario->most_work * 3 / 2, cancelled) {}

    Answer answer_at(const std::string& value) {
        set_setting(question_.given, goal_.key, value);
        return ask(question_, {.shared_budget = &budget_});
    }

    std::optional<long> least(long low, long high) {
        long too_low = low - 1;
        long enough = low;
        while (!reaches(enough)) {
            if (enough == high) {
                return std::nullopt;
            }
            too_low = enough;
            enough = std::min(high, enough - low < values_tried_one_by_one ? enough + 1 : enough * 2);
        }
        while (enough - too_low > 1) {
            const long middle = too_low + (enough - too_low) / 2;
            (reaches(middle) ? enough : too_low) = middle;
        }
        return enough;
    }

private:
    bool reaches(long value) { return answer_at(std::to_string(value)).chance(goal_.event) >= goal_.wanted; }

    Question question_;
    const Threshold& goal_;
    Budget budget_;
};

} // namespace

Fraction parse_percent(std::string_view text) {
    std::string digits(trimmed(text.ends_with('%') ? text.substr(0, text.size() - 1) : text));
    long scale = 100;
    constexpr std::size_t most_digits = 12;
    if (const auto point = digits.find('.'); point != std::string::npos && digits.size() <= most_digits) {
        digits.erase(point, 1);
        for (std::size_t place = point; place < digits.size(); ++place) {
            scale *= 10;
        }
    }
    const auto number = parse_integer(digits);
    if (!number || *number <= 0 || *number > scale) {
        throw BadInput("--chance", tr("%1 is not a percentage above 0 and up to 100, such as 95").arg(in_quotes(text)),
                       {});
    }
    return fraction(*number, scale);
}

const Parameter* threshold_parameter(const Scenario& scenario) {
    const Parameter* times = scenario.find_parameter("times");
    return times != nullptr ? times : scenario.find_parameter("turns");
}

Threshold find_threshold(const Question& question, std::string_view event, const Fraction& wanted,
                         const std::atomic<bool>* cancelled) {
    const Parameter* parameter = threshold_parameter(*question.scenario);
    if (parameter == nullptr) {
        throw BadInput(tr("--chance needs a question with times or turns, such as pray; %1 has neither")
                           .arg(question.scenario->name));
    }
    Threshold threshold{question.scenario->event(event).key, wanted, parameter->key, {}, parameter->high};
    const Answer sample = settled_answer(question.with(parameter->key, std::to_string(parameter->low)), cancelled);
    ThresholdSearch search(sample.question, threshold, cancelled);
    try {
        threshold.least = search.least(parameter->low, parameter->high);
        const std::string found = std::to_string(threshold.least.value_or(parameter->high));
        threshold.answer = settled_answer(question.with(parameter->key, found), cancelled);
    } catch (const OverBudget&) {
        throw OverBudget(tr("this search needs more work than Farlook allows; reduce --chance"));
    }
    if (!threshold.least && parameter->type == Parameter::Type::Tries) {
        try {
            threshold.ceiling = search.answer_at("until").chance(event);
        } catch (const BadInput&) {
            // Not every such question surely ends; the verdict then speaks only of the range that was searched.
            threshold.ceiling.reset();
        }
    }
    return threshold;
}

Phrase threshold_verdict(const Threshold& threshold) {
    const Phrase& event = threshold.answer.question.scenario->event(threshold.event).title;
    const Phrase wanted = decimal_text(threshold.wanted * 100, 10);
    const Phrase reached = Phrase::odds(threshold.answer.chance(threshold.event));
    if (threshold.least) {
        const Phrase sentence = threshold.key == "turns"
                                    ? tr("Least turns for a %1% chance that %2: %3. The chance is then %4.")
                                    : tr("Least tries for a %1% chance that %2: %3. The chance is then %4.");
        return sentence.arg(wanted).arg(event).arg(*threshold.least).arg(reached);
    }
    if (threshold.ceiling && *threshold.ceiling < threshold.wanted) {
        return tr("No number of tries gives a %1% chance that %2. Going on to the end gives %3.")
            .arg(wanted)
            .arg(event)
            .arg(Phrase::odds(*threshold.ceiling));
    }
    const Phrase sentence = threshold.key == "turns"
                                ? tr("No number of turns up to %3 gives a %1% chance that %2. The chance is then %4.")
                                : tr("No number of tries up to %3 gives a %1% chance that %2. The chance is then %4.");
    return sentence.arg(wanted).arg(event).arg(threshold.searched_up_to).arg(reached);
}

doc::Document threshold_document(const Threshold& threshold) {
    doc::Document document = answer_document(threshold.answer);
    document.blocks.insert(document.blocks.begin(), doc::paragraph(threshold_verdict(threshold), doc::Style::Strong));
    return document;
}

} // namespace farlook
