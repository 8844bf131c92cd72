#include "model/rules/verdicts.h"

#include <algorithm>

namespace farlook::rules {

Event rare_event(std::string key, Phrase title, Severity severity) {
    return {.key = std::move(key), .title = std::move(title), .severity = severity, .only_if_possible = true};
}

Event rare_death() {
    return rare_event("died", tr("you die"), Severity::Fatal);
}

Phrase event_sentence(const Answer& answer, std::string_view event) {
    return chance_sentence(answer.question.scenario->event(event).title, answer.chance(event));
}

Phrase toll_sentence(const Answer& answer, std::string_view value) {
    const Distribution<Amount>& toll = answer.value(value);
    const long most = toll.empty() ? 0 : std::get<long>(toll.rbegin()->first);
    const bool only_by_death =
        toll.size() - toll.count(Amount(0L)) == 1 && answer.chance("died") + answer.chance("life-saved") > 0;
    return most == 0 || only_by_death ? Phrase()
                                      : tr("It takes %1 of your hit points on average, and at most %2.")
                                            .arg(Phrase::decimal(average_of(toll)))
                                            .arg(most);
}

Phrase chance_of_second_death(const Answer& answer) {
    return answer.chance("died-after-saving") > 0 ? event_sentence(answer, "died-after-saving") : Phrase();
}

Phrase range_phrase(const Distribution<Amount>& value) {
    const std::string least = amount_text(value.begin()->first);
    return value.size() == 1 ? Phrase(least) : tr("%1 to %2").arg(least).arg(amount_text(value.rbegin()->first));
}

Fraction average_of(const Distribution<Amount>& value) {
    Fraction average;
    for (const auto& [amount, chance] : value) {
        average += chance * std::get<long>(amount);
    }
    return average;
}

const std::pair<const Amount, Fraction>& likeliest_of(const Distribution<Amount>& value) {
    return *std::ranges::max_element(value, {}, [](const auto& entry) -> const Fraction& { return entry.second; });
}

} // namespace farlook::rules
