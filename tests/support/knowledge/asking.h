#pragma once

#include "model/question/answer.h"

#include <map>
#include <string>

namespace farlook::test {

/// A game from the built knowledge base.
const Game& game(const std::string& id);

/// `given` is "key=value; key=value".
Answer answer(const std::string& scenario, const std::string& game_id, const std::string& given);
/// An event's chance, as "3/4".
std::string chance(const std::string& scenario, const std::string& game_id, const std::string& given,
                   const std::string& event);
/// A value's distribution, as "4: 1/4, 5: 3/4".
std::string values(const std::string& scenario, const std::string& game_id, const std::string& given,
                   const std::string& key);

} // namespace farlook::test
