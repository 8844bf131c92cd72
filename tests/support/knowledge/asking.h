#pragma once

#include "model/question/answer.h"

#include <map>
#include <string>

namespace farlook::test {

/// A game from the built knowledge base.
const Game& game(const std::string& id);

/// `given` is "key=value; key=value", and `paste` a hero's screens, if there is one.
Question question(const std::string& scenario, const std::string& game_id, const std::string& given,
                  const std::string& paste = {});
Answer answer(const std::string& scenario, const std::string& game_id, const std::string& given,
              const std::string& paste = {});
Character character(const std::string& game_id, const std::string& given, const std::string& paste = {});
/// An event's chance, as "3/4".
std::string chance(const std::string& scenario, const std::string& game_id, const std::string& given,
                   const std::string& event);
/// A value's distribution, as "4: 1/4, 5: 3/4".
std::string values(const std::string& scenario, const std::string& game_id, const std::string& given,
                   const std::string& key);

} // namespace farlook::test
