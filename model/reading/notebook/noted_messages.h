#pragma once

#include "model/reading/hero/hero.h"

namespace farlook {

class Game;

/// Notes a prayer, wish, sacrifice, place or name that the message tells of. A variant's messages may mean other
/// things, and are not noted.
void note_message(const Game& game, Hero& hero, std::string_view message);

} // namespace farlook
