#include "model/answers/claims.h"

#include "model/question/choice_title.h"

#include <algorithm>

namespace farlook {
namespace {

template <class Value>
const auto& likeliest_entry(const Distribution<Value>& distribution) {
    return *std::max_element(distribution.begin(), distribution.end(),
                             [](const auto& left, const auto& right) { return left.second < right.second; });
}

Claim value_claim(const Quantity& quantity, const Amount& amount, const Fraction& chance) {
    return {Phrase::list({quantity.title, amount_title(quantity, amount)}, " = "), chance, 0,
            quantity.key + '=' + amount_text(amount)};
}

Phrase conjunction(std::vector<Phrase> clauses) {
    Phrase last = std::move(clauses.back());
    clauses.pop_back();
    return clauses.empty() ? last : tr("%1 and %2").arg(Phrase::list(std::move(clauses))).arg(last);
}

std::optional<Claim> worst_value(const Answer& answer) {
    const std::vector<Quantity>& quantities = answer.question.scenario->values;
    for (std::size_t index = 0; index < quantities.size(); ++index) {
        const Distribution<Amount>& value = answer.values[index];
        if (quantities[index].worse != Quantity::Worse::Neither && value.size() > 1) {
            const auto& [amount, chance] =
                quantities[index].worse == Quantity::Worse::Higher ? *value.rbegin() : *value.begin();
            return value_claim(quantities[index], amount, chance);
        }
    }
    return std::nullopt;
}

/// Where every event is harmless, the worst is to get none of them.
std::optional<Claim> missed_gain(const Answer& answer) {
    const Scenario& scenario = *answer.question.scenario;
    const auto nothing = answer.combinations.find(0);
    const bool offers_gain = std::any_of(scenario.events.begin(), scenario.events.end(),
                                         [](const Event& event) { return event.severity == Severity::Good; });
    if (!offers_gain || nothing == answer.combinations.end() || nothing->second == 1 || scenario.otherwise.empty()) {
        return std::nullopt;
    }
    return Claim{scenario.otherwise, nothing->second};
}

} // namespace

Event event_as_listed(const Answer& answer, Event event) {
    constexpr std::string_view healing = "-as-it-heals";
    const std::vector<Event>& events = answer.question.scenario->events;
    const auto counts_healing = [&](const Event& one) {
        return one.key.ends_with(healing) && answer.chance(one.key) > 0;
    };
    if (std::ranges::any_of(events, counts_healing) &&
        std::ranges::find(events, event.key + std::string(healing), &Event::key) != events.end()) {
        event.title = tr("if it did not heal: %1").arg(event.title);
    }
    return event;
}

Claim event_claim(const Answer& answer, const Event& event) {
    const auto index = static_cast<std::size_t>(&event - answer.question.scenario->events.data());
    return {event.title, answer.events[index], std::uint64_t{1} << index};
}

Fraction chance_of_all(const Answer& answer, std::uint64_t events) {
    Fraction sum;
    for (const auto& [combination, chance] : answer.combinations) {
        if ((combination & events) == events) {
            sum += chance;
        }
    }
    return sum;
}

Claim likeliest_claim(const Answer& answer) {
    const Scenario& scenario = *answer.question.scenario;
    const auto& [combination, chance] = likeliest_entry(answer.combinations);
    std::vector<Phrase> titles;
    for (std::size_t index = 0; index < scenario.events.size(); ++index) {
        if (((combination >> index) & 1U) != 0) {
            titles.push_back(scenario.events[index].title);
        }
    }
    if (!titles.empty()) {
        return {conjunction(std::move(titles)), chance_of_all(answer, combination), combination};
    }
    // That nothing happens can be the commonest combination while some event is likelier still.
    const auto likeliest = std::max_element(answer.events.begin(), answer.events.end());
    if (likeliest != answer.events.end() && *likeliest > chance) {
        const auto index = static_cast<std::size_t>(likeliest - answer.events.begin());
        return {scenario.events[index].title, *likeliest, std::uint64_t{1} << index};
    }
    // With a certain non-event, the value is the news.
    const bool has_value = !answer.values.empty() && !answer.values.front().empty();
    const bool only_none =
        has_value && answer.values.front().size() == 1 && amount_text(answer.values.front().begin()->first) == "none";
    if (has_value && (scenario.otherwise.empty() || (chance == 1 && !only_none))) {
        const auto& [amount, amount_chance] = likeliest_entry(answer.values.front());
        Claim claim = value_claim(scenario.values.front(), amount, amount_chance);
        if (!scenario.otherwise.empty()) {
            claim.what = tr("%1, with %2").arg(scenario.otherwise).arg(claim.what);
        }
        return claim;
    }
    return {scenario.otherwise.empty() ? tr("none of the listed events happens") : scenario.otherwise, chance};
}

std::optional<Claim> worst_event(const Answer& answer) {
    const std::vector<Event>& events = answer.question.scenario->events;
    for (const Severity severity : {Severity::Fatal, Severity::Bad}) {
        for (std::size_t index = 0; index < events.size(); ++index) {
            if (events[index].severity == severity && answer.events[index] > 0) {
                return Claim{events[index].title, answer.events[index], std::uint64_t{1} << index};
            }
        }
    }
    return std::nullopt;
}

std::optional<Claim> worst_claim(const Answer& answer) {
    for (const auto find : {worst_event, worst_value, missed_gain}) {
        if (auto claim = find(answer)) {
            return claim;
        }
    }
    return std::nullopt;
}

} // namespace farlook
