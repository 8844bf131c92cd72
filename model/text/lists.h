#pragma once

#include "model/text/strings.h"

#include <algorithm>
#include <string>
#include <vector>

namespace farlook {

template <class Entry>
void add_once(std::vector<Entry>& to, const Entry& entry) {
    if (std::find(to.begin(), to.end(), entry) == to.end()) {
        to.push_back(entry);
    }
}

template <class Entry>
void add_each_once(std::vector<Entry>& to, const std::vector<Entry>& more) {
    for (const Entry& entry : more) {
        add_once(to, entry);
    }
}

/// Of roles, races or other facts that have a `name`.
template <class Facts>
std::vector<std::string> lower_case_names(const Facts& facts) {
    std::vector<std::string> names;
    names.reserve(facts.size());
    for (const auto& fact : facts) {
        names.push_back(lower_case(fact.name));
    }
    return names;
}

} // namespace farlook
