#include "model/question/scenario.h"

#include "model/question/hero_keys.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

template <class Keyed>
std::vector<std::string> keys_in(const std::vector<Keyed>& entries) {
    std::vector<std::string> keys;
    keys.reserve(entries.size());
    for (const Keyed& entry : entries) {
        keys.push_back(entry.key);
    }
    return keys;
}

template <class Keyed>
const Keyed& keyed_entry(const std::vector<Keyed>& entries, std::string_view key, const Phrase& what) {
    for (const Keyed& entry : entries) {
        if (entry.key == key) {
            return entry;
        }
    }
    throw BadInput(unknown_name(what, key, keys_in(entries)));
}

} // namespace

Outcome& Outcome::happen(std::string_view event, bool happened) {
    if (happened && std::find(events.begin(), events.end(), event) == events.end()) {
        events.push_back(event);
    }
    return *this;
}

Outcome& Outcome::record(const Fate& fate, std::string_view death) {
    return happen(death, fate.end == Fate::End::Died)
        .happen("life-saved", fate.end == Fate::End::LifeSaved)
        .happen("reverted", fate.end == Fate::End::Reverted)
        .happen("own-body-at-risk", fate.own_body_at_risk());
}

Outcome& Outcome::set(std::string_view key, long value) {
    std::erase_if(values, [&](const auto& entry) { return entry.first == key; });
    constexpr std::size_t usual_values = 4;
    values.reserve(usual_values);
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
    for (const Parameter* found : {find_parameter(key), find_hero_key(key)}) {
        if (found != nullptr) {
            return *found;
        }
    }
    std::vector<Parameter> all = parameters;
    all.insert(all.end(), hero_keys().begin(), hero_keys().end());
    throw BadInput(unknown_name(tr("%1 key").arg(name), key, keys_in(all)));
}

const Event& Scenario::event(std::string_view key) const {
    return keyed_entry(events, key, tr("%1 event").arg(name));
}

const Quantity& Scenario::quantity(std::string_view key) const {
    return keyed_entry(values, key, tr("%1 value").arg(name));
}

} // namespace farlook
