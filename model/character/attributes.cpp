#include "model/character/attributes.h"
#include "model/text/strings.h"

namespace farlook {

std::string_view attribute_name(Attribute attribute) {
    static constexpr std::array names{"strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma"};
    return names.at(static_cast<std::size_t>(attribute));
}

std::optional<Strength> Strength::named(std::string_view text) {
    if (text.starts_with("18/")) {
        const std::string_view rest = text.substr(3);
        const long percentile = rest == "**" || rest == "*" ? 100 : parse_integer(rest).value_or(-1);
        return percentile >= 0 && percentile <= 100 ? std::optional(shown(18, static_cast<int>(percentile)))
                                                    : std::nullopt;
    }
    const long figure = parse_integer(text).value_or(0);
    return figure >= 3 && figure <= 25 ? std::optional(shown(static_cast<int>(figure))) : std::nullopt;
}

int Strength::condensed() const {
    if (steps_ <= 18) {
        return steps_;
    }
    return *this <= shown(21) ? 19 + steps_ / 50 : steps_ - 100;
}

std::string Strength::text() const {
    const int percentile = steps_ - 18;
    if (percentile <= 0 || percentile > 100) {
        return std::to_string(percentile > 0 ? steps_ - 100 : steps_);
    }
    return percentile == 100 ? "18/**" : (percentile < 10 ? "18/0" : "18/") + std::to_string(percentile);
}

} // namespace farlook
