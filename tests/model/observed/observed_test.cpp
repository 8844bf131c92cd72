#include "model/rules/catalogue.h"
#include "tests/model/observed/recorded_cases.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"
#include "tests/support/knowledge/knowledge.h"
#include "tests/support/paths/paths.h"
#include "tests/support/statistics/binomial.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>
#include <set>

namespace farlook {
namespace {

using nlohmann::json;

// Tens of thousands of counts are compared, so a right answer must almost never be rejected.
constexpr double implausible = 1e-7;
// Cases that are certain, or all but, got few trials; their answers must be as near to certain.
constexpr long trials_when_certain = 500;

bool plausible(long count, long trials, const Fraction& chance) {
    if (!chance.is_whole() && trials <= trials_when_certain && (count == 0 || count == trials)) {
        return abs(chance - fraction(count, trials)) < fraction(1, 10'000);
    }
    return test::binomial_tail(count, trials, chance) >= implausible;
}

std::string first_fault(const json& observed, const std::set<std::string>& value_keys) {
    const Answer answer = test::answer_to(observed);
    if (answer.support != Support::Observed) {
        return "it has counts, but is not marked as observed";
    }
    std::map<std::string, std::pair<long, Fraction>> compared;
    for (const auto& [key, count] : observed["events"].items()) {
        compared[key] = {count, answer.chance(key)};
    }
    for (const std::string& key : value_keys) {
        for (const auto& [amount, chance] : answer.value(key)) {
            compared[key + '=' + amount_text(amount)].second = chance;
        }
        const json counts = observed["values"].value(key, json::object());
        for (const auto& [amount, count] : counts.items()) {
            compared[key + '=' + amount].first = count;
        }
    }
    for (const auto& [name, pair] : compared) {
        if (!plausible(pair.first, observed["trials"], pair.second)) {
            return name + ": answered " + percent_text(pair.second) + ", observed " + std::to_string(pair.first) +
                   " in " + observed["trials"].dump();
        }
    }
    return {};
}

void compare_with_counts(const std::string& scenario) {
    const std::vector<json> cases = test::recorded_cases("observed", scenario, FARLOOK_CASE_STRIDE);
    REQUIRE_FALSE(cases.empty());
    std::set<std::string> value_keys;
    for (const json& observed : cases) {
        for (const auto& entry : observed["values"].items()) {
            value_keys.insert(entry.key());
        }
    }
    for (const json& observed : cases) {
        std::string fault;
        try {
            fault = first_fault(observed, value_keys);
        } catch (const std::exception& error) {
            fault = error.what();
        }
        INFO(observed["game"].dump() << ' ' << observed["given"].dump() << " -> " << fault);
        CHECK(fault.empty());
    }
}

// A section each, so that `observed-tests counts -c kelp` runs just that scenario.
TEST_CASE("counts") {
    for (const Scenario& scenario : all_scenarios()) {
        DYNAMIC_SECTION(scenario.name) {
            compare_with_counts(scenario.name);
        }
    }
}

TEST_CASE("a game is marked as observed only where it has counts") {
    for (const Game* game : test::knowledge().games()) {
        for (const Scenario& scenario : all_scenarios()) {
            if (game->support(scenario.name) == Support::Observed) {
                const auto cases = test::recorded_cases("observed", scenario.name, 1);
                INFO(scenario.name << ' ' << game->id());
                CHECK(std::any_of(cases.begin(), cases.end(),
                                  [&](const json& one) { return one["game"] == game->id(); }));
            }
        }
    }
}

TEST_CASE("the comparison rejects a wrong answer") {
    CHECK(plausible(1000, 10'000, fraction(1, 10)));
    CHECK_FALSE(plausible(1000, 10'000, fraction(1, 8)));
    CHECK_FALSE(plausible(1, 10'000, 0));
    CHECK_FALSE(plausible(0, 500, fraction(1, 1000)));
}

} // namespace
} // namespace farlook
