#pragma once

#include "model/game/setting.h"

#include <map>
#include <string>
#include <variant>

namespace farlook {

/// How a scenario's rule was checked for one game.
enum class Support { Unsupported, Read, Observed };

/// What one game's `rules` folder says, but for its citations. Settings are keyed "section/name".
struct Rulebook {
    using Value = std::variant<bool, long, std::string, Words>;

    std::map<std::string, Support, std::less<>> support;
    std::map<std::string, Value, std::less<>> settings; ///< Includes those inherited from ancestors.
};

} // namespace farlook
