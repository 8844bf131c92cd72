#pragma once

#include "model/document/document.h"
#include "model/question/question.h"

#include <atomic>

namespace farlook::threats {

/// The monsters that a question of random-monster gives, the most dangerous to her first: a table, and then remarks.
/// Without `all`, only the worst. Throws BadInput, Unsupported or Cancelled.
doc::Document ranking(const Question& question, bool all, const std::atomic<bool>* cancelled = nullptr);

} // namespace farlook::threats
