#include "tests/model/observed/recorded_cases.h"
#include "tests/support/catch.h"

namespace farlook {
namespace {

/// Empty if every fraction is the same.
std::string first_difference(const nlohmann::json& right) {
    const Answer answer = test::answer_to(right);
    for (const auto& [key, chance] : right["events"].items()) {
        if (fraction_text(answer.chance(key)) != chance.get<std::string>()) {
            return key + ": answered " + fraction_text(answer.chance(key)) + ", not " + chance.get<std::string>();
        }
    }
    for (const auto& [key, chances] : right["values"].items()) {
        auto expected = chances.get<std::map<std::string, std::string>>();
        std::erase_if(expected, [](const auto& entry) { return entry.second == "0"; });
        std::map<std::string, std::string> answered;
        for (const auto& [amount, chance] : answer.value(key)) {
            answered[amount_text(amount)] = fraction_text(chance);
        }
        if (answered != expected) {
            return "the distribution of " + key + " differs";
        }
    }
    return {};
}

} // namespace

// These fractions come from a second, model-written reading of the source.
TEST_CASE("fractions") {
    for (const Scenario& scenario : all_scenarios()) {
        DYNAMIC_SECTION(scenario.name) {
            for (const nlohmann::json& right : test::recorded_cases("exact", scenario.name, FARLOOK_CASE_STRIDE)) {
                INFO(right["game"].dump() << ' ' << right["given"].dump());
                const std::string difference = first_difference(right);
                INFO(difference);
                CHECK(difference.empty());
            }
        }
    }
}

} // namespace farlook
