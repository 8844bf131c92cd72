#include "model/rules/catalogue.h"

#include "model/rules/dungeon/scenarios.h"
#include "model/rules/items/scenarios.h"
#include "model/rules/survival/scenarios.h"
#include "model/rules/time/scenarios.h"
#include "model/rules/water/scenarios.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook {

const std::vector<Scenario>& all_scenarios() {
    static const std::vector<Scenario> catalogue = [] {
        std::vector<Scenario> scenarios;
        const auto add = [&](const Phrase& subject, std::vector<Scenario> group) {
            for (Scenario& scenario : group) {
                scenario.subject = subject;
                scenarios.push_back(std::move(scenario));
            }
        };
        add(tr("Water, ice and lava"), rules::water_scenarios());
        add(tr("Items"), rules::items_scenarios());
        add(tr("Time and date"), rules::time_scenarios());
        add(tr("Dungeon"), rules::dungeon_scenarios());
        add(tr("Survival"), rules::survival_scenarios());
        return scenarios;
    }();
    return catalogue;
}

const Scenario* find_scenario(std::string_view name) {
    for (const Scenario& scenario : all_scenarios()) {
        if (same_ignoring_case(scenario.name, name)) {
            return &scenario;
        }
    }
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
    throw BadInput(unknown_name_message("scenario", name, names));
}

} // namespace farlook
