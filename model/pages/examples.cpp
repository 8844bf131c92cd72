#include "model/pages/examples.h"

#include <algorithm>

namespace farlook::pages {

Settings with_examples(const Scenario& scenario, Settings given) {
    for (const Parameter& parameter : scenario.parameters) {
        const auto is_it = [&](const auto& setting) { return setting.first == parameter.key; };
        if (!parameter.example.empty() && std::none_of(given.begin(), given.end(), is_it)) {
            given.emplace_back(parameter.key, parameter.example);
        }
    }
    return given;
}

} // namespace farlook::pages
