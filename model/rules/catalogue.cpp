#include "model/rules/catalogue.h"

#include "model/rules/verdicts.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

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
        if (std::none_of(events.begin(), events.end(), [](const Event& event) { return event.key == "life-saved"; })) {
            events.push_back(
                rules::rare_event("life-saved", tr("your amulet is used up to save your life"), Severity::Bad));
        }
        if (std::none_of(events.begin(), events.end(), [](const Event& event) { return event.key == "reverted"; })) {
            events.push_back(
                rules::rare_event("reverted", tr("you are forced back into your own form"), Severity::Bad));
        }
    }
    return scenario;
}

template <Scenario (*make)()>
const Scenario& made_once() {
    static const Scenario scenario = with_escapes(make());
    return scenario;
}

} // namespace

const std::vector<Scenario>& all_scenarios() {
    static const std::vector<Scenario> catalogue = [] {
        std::vector<Scenario> scenarios;
#define SCENARIO(make) scenarios.push_back(with_escapes(rules::make()));
#include "scenarios.inc"
#undef SCENARIO
        std::stable_sort(scenarios.begin(), scenarios.end(),
                         [](const Scenario& left, const Scenario& right) { return left.activity < right.activity; });
        return scenarios;
    }();
    return catalogue;
}

/// Makes only the one that is asked for, which spares a cold question a tenth of its work.
const Scenario* find_scenario(std::string_view name) {
    if (name.find('_') != std::string_view::npos) {
        return nullptr;
    }
    const std::string function = replaced(lower_case(name), "-", "_");
#define SCENARIO(make)                                                                                                 \
    if (function == #make) {                                                                                           \
        return &made_once<rules::make>();                                                                              \
    }
#include "scenarios.inc"
#undef SCENARIO
    return nullptr;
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
