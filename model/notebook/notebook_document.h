#pragma once

#include "model/document/document.h"
#include "model/reading/hero/hero.h"

#include <atomic>

namespace farlook {

/// What follows from her notes: her appearances, her standing with her god, and her finds. Throws Cancelled.
doc::Document notebook_document(const Game& game, const Hero& hero, const std::atomic<bool>* cancelled = nullptr);

/// The notes themselves, numbered from 1.
doc::Table notes_table(const Hero& hero);

} // namespace farlook
