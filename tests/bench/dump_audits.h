#pragma once

namespace farlook::bench {

/// Prints rows for auditing a whole wiki. The scratch wiki must have been installed in the current folder.
void compare_dump_audits();

} // namespace farlook::bench
