#pragma once

#include "model/document/document.h"
#include "model/question/question.h"

#include <atomic>

namespace farlook::weapons {

/// Her weapons and their pairs, the quickest to kill the monster first. The question is one of melee-attack. With
/// `all`, or if she has no weapon, every weapon of the game is ranked, and the pairs of the best.
doc::Document ranking(const Question& question, bool all, const std::atomic<bool>* cancelled = nullptr);

} // namespace farlook::weapons
