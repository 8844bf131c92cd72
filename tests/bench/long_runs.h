#pragma once

namespace farlook::bench {

/// Prints rows for the engine alone, on long fights and burning packs.
void compare_long_runs();

} // namespace farlook::bench
