#include "model/question/question.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {

std::pair<std::string, std::string> parse_setting(std::string_view text) {
    const auto equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw BadInput(
            tr("%1 is not KEY=VALUE; quote a value that has spaces, as in 'item=long sword'").arg(in_quotes(text)));
    }
    return {lower_case(trimmed(text.substr(0, equals))), std::string(trimmed(text.substr(equals + 1)))};
}

void set_setting(Settings& settings, const std::string& key, std::string value) {
    const auto found =
        std::find_if(settings.begin(), settings.end(), [&](const auto& entry) { return entry.first == key; });
    if (found == settings.end()) {
        settings.emplace_back(key, std::move(value));
    } else {
        found->second = std::move(value);
    }
}

Question Question::with(const std::string& key, std::string value) const {
    Question changed = *this;
    set_setting(changed.given, key, std::move(value));
    return changed;
}

Question Question::in(const Game& other) const {
    return {scenario, &other, given, hero};
}

} // namespace farlook
