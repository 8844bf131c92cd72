#pragma once

#include "model/reading/hero/hero.h"

namespace farlook {

/// Changes her pack as a message tells: what she picks up, drops, stashes, wields or takes off.
void follow_pack_message(const Game& game, Hero& hero, std::string_view message);

/// Makes the gold in her pack what the status line shows.
void follow_gold(const Game& game, Hero& hero);

} // namespace farlook
