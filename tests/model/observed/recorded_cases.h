#pragma once

#include "model/answers/cases.h"
#include "model/rules/catalogue.h"
#include "tests/support/knowledge/asking.h"
#include "tests/support/paths/paths.h"

#include <nlohmann/json.hpp>

#include <fstream>

namespace farlook::test {

/// One in every `stride` lines of tests/FOLDER/SCENARIO.jsonl.
inline std::vector<nlohmann::json> recorded_cases(const std::string& folder, const std::string& scenario, long stride) {
    std::ifstream file(source_path("tests/" + folder + '/' + scenario + ".jsonl"));
    std::vector<nlohmann::json> cases;
    long number = 0;
    for (std::string line; std::getline(file, line);) {
        if (number++ % stride == 0) {
            cases.push_back(nlohmann::json::parse(line));
        }
    }
    return cases;
}

inline Answer answer_to(const nlohmann::json& recorded) {
    Question asked{&scenario_named(recorded["scenario"].get<std::string>()), &game(recorded["game"])};
    for (const auto& [key, value] : recorded["given"].items()) {
        asked.given.emplace_back(key, value);
    }
    return settled_answer(asked);
}

} // namespace farlook::test
