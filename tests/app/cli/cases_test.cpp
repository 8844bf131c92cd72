#include "model/text/strings.h"
#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"
#include "tests/support/paths/paths.h"

#include <nlohmann/json.hpp>

#include <fstream>
#include <regex>

namespace farlook::test {
namespace {

TerminalRun run_case(std::vector<std::string> words) {
    for (std::string& word : words) {
        word = word.starts_with("cases/") ? source_path("tests/inputs/" + word) : word;
    }
    return terminal(words);
}

/// By a path such as "events.died"; "#" is the length of a list.
nlohmann::json part_of(nlohmann::json value, const std::string& path) {
    for (const std::string& step : split(path, '.')) {
        value = step == "#" ? nlohmann::json(value.size()) : nlohmann::json(value.at(step));
    }
    return value;
}

} // namespace

// The right results are model-labelled readings of the source, for real heroes and for values as people type them.
TEST_CASE("commands give the right results for real heroes and typed values") {
    using nlohmann::json;
    std::ifstream file(source_path("tests/inputs/cases.jsonl"));
    REQUIRE(file);
    for (std::string line; std::getline(file, line);) {
        INFO(line);
        const json right = json::parse(line);
        const TerminalRun run = run_case(right["run"]);
        const std::vector<int> statuses = right.value("status", std::vector{0});
        CHECK(std::count(statuses.begin(), statuses.end(), run.status) == 1);
        const json answer = json::parse(run.output, nullptr, false);
        for (const auto& [path, value] : right.value("is", json::object_t())) {
            CHECK(part_of(answer, path) == value);
        }
        for (const auto& [path, least] : right.value("at-least", json::object_t())) {
            CHECK(part_of(answer, path) >= least);
        }
        if (right.contains("same-as")) {
            const json other = json::parse(run_case(right["same-as"]).output);
            CHECK((answer.at("events") == other.at("events") && answer.at("values") == other.at("values")));
        }
        for (const char* kind : {"has", "lacks"}) {
            for (const std::string& pattern : right.value(kind, std::vector<std::string>())) {
                const bool found = std::regex_search(run.output + run.errors, std::regex(pattern, std::regex::icase));
                CHECK(found == (std::string_view(kind) == "has"));
            }
        }
    }
}

} // namespace farlook::test
