#pragma once

#include "model/document/source.h"
#include "model/game/setting.h"

#include <map>
#include <string>
#include <variant>

namespace farlook {

/// How a scenario's rule was checked for one game.
enum class Support { Unsupported, Read, Observed };

/// What one game's `rules` folder says. Settings and citations are keyed "section/name".
struct Rulebook {
    using Value = std::variant<bool, long, std::string, Words>;

    std::map<std::string, Support, std::less<>> support;
    std::map<std::string, Value, std::less<>> settings; ///< Includes those inherited from ancestors.
    std::map<std::string, Source, std::less<>> citations;
};

} // namespace farlook
