#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace farlook {

using Words = std::vector<std::string>;

/// A difference between games, named for the behaviour: a bool, an int, a std::string or Words. Declare it as
///
///     namespace setting {
///     constexpr Setting<bool> rounds_once{"shop-price/rounds-once"};
///     }
///
/// and read it as `game[setting::rounds_once]`. The build holds the declarations against the games' rules folders.
template <class Value>
struct Setting {
    std::string_view key;
};

} // namespace farlook
