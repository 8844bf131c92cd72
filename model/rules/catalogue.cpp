#include "model/rules/catalogue.h"

#include "model/mechanics/harm/reverting.h"
#include "model/rules/verdicts.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <array>

namespace farlook {

// The build writes scenarios.inc from the files under model/rules, so that no scenario is listed by hand.
namespace rules {
#define SCENARIO(make) Scenario make();
#include "scenarios.inc"
#undef SCENARIO
} // namespace rules

namespace {

/// Wherever she may die, an amulet or a form may keep her from it.
Scenario with_escapes(Scenario scenario) {
    std::vector<Event>& events = scenario.events;
    if (std::any_of(events.begin(), events.end(),
                    [](const Event& event) { return event.severity == Severity::Fatal; })) {
        const auto add = [&](const char* key, Phrase title, Severity severity) {
            if (std::ranges::find(events, key, &Event::key) == events.end()) {
                events.push_back(rules::rare_event(key, std::move(title), severity));
            }
        };
        add("life-saved", tr("your amulet is used up to save your life"), Severity::Bad);
        add("reverted", tr("you are forced back into your own form"), Severity::Bad);
        add("own-body-at-risk", risk_to_own_body(), Severity::Fatal);
    }
    return scenario;
}

template <Scenario (*make)()>
const Scenario& made_once() {
    static const Scenario scenario = with_escapes(make());
    return scenario;
}

/// A cold question makes only its own scenario, which spares it a tenth of its work.
struct ScenarioMaker {
    std::string_view function;
    const Scenario& (*scenario)();
};

constexpr std::array scenario_makers{
#define SCENARIO(make) ScenarioMaker{#make, made_once<rules::make>},
#include "scenarios.inc"
#undef SCENARIO
};

} // namespace

const std::vector<std::reference_wrapper<const Scenario>>& all_scenarios() {
    static const auto catalogue = [] {
        std::vector<std::reference_wrapper<const Scenario>> scenarios;
        scenarios.reserve(scenario_makers.size());
        for (const ScenarioMaker& maker : scenario_makers) {
            scenarios.emplace_back(maker.scenario());
        }
        std::ranges::stable_sort(scenarios, {}, [](const Scenario& scenario) { return scenario.activity; });
        return scenarios;
    }();
    return catalogue;
}

const Scenario* find_scenario(std::string_view name) {
    const std::string function = replaced(lower_case(name), "-", "_");
    const auto maker = std::ranges::find(scenario_makers, function, &ScenarioMaker::function);
    return maker == scenario_makers.end() || name.find('_') != std::string_view::npos ? nullptr : &maker->scenario();
}

const Scenario& scenario_named(std::string_view name) {
    if (const Scenario* scenario = find_scenario(name)) {
        return *scenario;
    }
    std::vector<std::string> names;
    for (const Scenario& scenario : all_scenarios()) {
        names.push_back(scenario.name);
    }
    throw BadInput(unknown_name(tr("scenario"), name, names));
}

} // namespace farlook
