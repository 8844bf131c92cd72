#include "model/rules/common/settings.h"

#include "model/text/strings.h"

#include <algorithm>

namespace farlook::rules {

bool setting_lists(const Game& game, std::string_view key, std::string_view entry) {
    const std::vector<std::string> entries = split(game.word(key), ',');
    return std::find(entries.begin(), entries.end(), entry) != entries.end();
}

} // namespace farlook::rules
