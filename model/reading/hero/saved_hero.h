#pragma once

#include "model/game/knowledge.h"
#include "model/reading/hero/hero.h"

namespace farlook {

constexpr int saved_hero_version = 1;

/// The hero as JSON. Items are kept as their lines, so that a later Farlook reads them afresh.
std::string saved_hero(const Hero& hero);

/// Whether the text is meant as JSON, however damaged.
bool is_saved_hero(std::string_view text);

/// With a `game`, the hero is read for that one in place of its own; items that it lacks become unread lines.
/// Throws BadInput for a damaged file or a newer format.
Hero restore_hero(const Knowledge& knowledge, std::string_view text, const Game* game = nullptr);

} // namespace farlook
