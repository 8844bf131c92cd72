#include "model/answers/sweep_points.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook {
namespace {

constexpr long farthest_sweep_bound = 1'000'000'000;

std::vector<std::string> range_values(const std::string& key, const std::string& range) {
    const auto dots = range.find("..");
    const auto colon = range.find(':', dots);
    const auto low = parse_integer(range.substr(0, dots));
    const auto high = parse_integer(range.substr(dots + 2, colon - std::min(colon, dots + 2)));
    const auto step = colon == std::string::npos ? 1 : parse_integer(range.substr(colon + 1));
    if (!low || !high || !step || *step < 1 || *low > *high || *low < -farthest_sweep_bound ||
        std::max(*high, *step) > farthest_sweep_bound) {
        throw BadInput(
            tr("--vary %1: %2 is not LOW..HIGH or LOW..HIGH:STEP, as in -3..3").arg(key).arg(in_quotes(range)));
    }
    if ((*high - *low) / *step >= most_sweep_rows) {
        throw BadInput(tr("--vary %1: more than %2 values; narrow the range or add a step, as in 0..5000:100")
                           .arg(key)
                           .arg(std::to_string(most_sweep_rows)));
    }
    std::vector<std::string> values;
    for (long value = *low; value <= *high; value += *step) {
        values.push_back(std::to_string(value));
    }
    return values;
}

} // namespace

bool varies_item(const Scenario& scenario, const std::string& key) {
    return key == "enchantment" && scenario.find_parameter(key) == nullptr &&
           scenario.find_parameter("item") != nullptr;
}

Axis parse_axis(const Scenario& scenario, std::string_view text) {
    auto [key, range] = parse_setting(text);
    if (!varies_item(scenario, key)) {
        key = scenario.parameter(key).key;
    }
    const bool is_range = range.find("..") != std::string::npos && range.find('|') == std::string::npos;
    Axis axis{key, is_range ? range_values(key, range) : split(range, '|'), key + '=' + range};
    if (axis.values.empty() || axis.values.size() > most_sweep_rows) {
        throw BadInput(tr("--vary %1 needs 1 to %2 values, as in '%3=a|b' or %4=1..5")
                           .arg(key)
                           .arg(std::to_string(most_sweep_rows))
                           .arg(key)
                           .arg(key));
    }
    return axis;
}

} // namespace farlook
