#pragma once

// Copies of the knowledge base, written to the current folder.

namespace farlook::bench {

/// tenfold.db: every game, with its facts, names and searchable text, stands ten times.
void make_tenfold_database();
/// official.db: without the variants' facts, or whatever is written of them alone.
void make_official_database();

} // namespace farlook::bench
