#pragma once

namespace farlook::bench {

/// Prints the rows for reading recordings and following a game.
void measure_following();

} // namespace farlook::bench
