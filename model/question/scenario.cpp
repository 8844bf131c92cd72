#include "model/question/scenario.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

template <class Keyed>
const Keyed& keyed_entry(const std::vector<Keyed>& entries, std::string_view key, const std::string& what) {
    std::vector<std::string> keys;
    for (const Keyed& entry : entries) {
        if (entry.key == key) {
            return entry;
        }
        keys.push_back(entry.key);
    }
    throw BadInput(unknown_name_message(what, key, keys));
}

} // namespace

Outcome& Outcome::happen(std::string_view event, bool happened) {
    if (happened && std::find(events.begin(), events.end(), event) == events.end()) {
        events.push_back(event);
    }
    return *this;
}

Outcome& Outcome::set(std::string_view key, long value) {
    std::erase_if(values, [&](const auto& entry) { return entry.first == key; });
    values.emplace_back(key, value);
    return *this;
}

Outcome& Outcome::set(std::string_view key, std::string_view value) {
    set(key, 0).values.back().second = std::string(value);
    return *this;
}

const Parameter* Scenario::find_parameter(std::string_view key) const {
    const auto found =
        std::find_if(parameters.begin(), parameters.end(), [&](const Parameter& entry) { return entry.key == key; });
    return found == parameters.end() ? nullptr : &*found;
}

const Parameter& Scenario::parameter(std::string_view key) const {
    return keyed_entry(parameters, key, name + " key");
}

const Event& Scenario::event(std::string_view key) const {
    return keyed_entry(events, key, name + " event");
}

const Quantity& Scenario::quantity(std::string_view key) const {
    return keyed_entry(values, key, name + " value");
}

} // namespace farlook
