#include "app/commands/running/error_language.h"

#include "data/store/open_knowledge.h"
#include "model/game/languages.h"
#include "model/text/strings.h"

#include <algorithm>
#include <exception>

namespace farlook::commands {
namespace {

std::string value_typed_for(const std::vector<std::string>& words, const std::string& flag) {
    for (std::size_t index = 0; index < words.size() && words[index] != "--"; ++index) {
        if (words[index] == flag && index + 1 < words.size()) {
            return words[index + 1];
        }
        if (words[index].starts_with(flag + '=')) {
            return words[index].substr(flag.size() + 1);
        }
    }
    return {};
}

} // namespace

Language error_language(const std::vector<std::string>& words) {
    const std::string code = value_typed_for(words, "--language");
    if (code.empty() || same_ignoring_case(value_typed_for(words, "--format"), "json") ||
        std::find(words.begin(), words.end(), "--batch") != words.end()) {
        return {};
    }
    try {
        return language_named(*open_knowledge(find_database(), {}), code);
    } catch (const std::exception&) {
        return {};
    }
}

} // namespace farlook::commands
