#pragma once

#include "model/item_tests/finding.h"

namespace farlook::item_tests {

/// One observation for each item whose test the game's own messages tell of. Messages that have other causes too count
/// only beside one that has not.
std::vector<Observation> observations_in(const Game& game, std::string_view messages);

/// The same for what a player says of a test: its messages, a part of one, a sign's key, or "nothing".
/// Throws BadInput if that fits no sign or several, and Unsupported.
std::vector<Observation> observations_told(const Game& game, std::string_view text, std::optional<Test> test = {});

} // namespace farlook::item_tests
