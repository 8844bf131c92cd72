#pragma once

#include "model/game/knowledge.h"
#include "model/reading/hero/hero.h"
#include "model/reading/screen/panels.h"

namespace farlook {

/// A long game's dumplog is about a twentieth of this.
constexpr std::size_t largest_hero_text = std::size_t{2} * 1024 * 1024;
constexpr std::size_t most_hero_lines = 20'000;
constexpr std::size_t most_hero_items = 5'000;

/// Reads inventory screens, status lines, attributes screens and dumplogs, in any mix. The text is UTF-8.
/// What it cannot read goes into `unread`. Throws BadInput only past the limits above.
Hero read_pasted_hero(const Game& game, std::string_view text);
/// As if the lines were pasted after all that gave the `older` hero.
Hero read_hero_lines(const Game& game, std::vector<ScreenLine> lines, Hero older);

/// The game that calls itself so: "NetHack" and "3.6.6 Unix". Throws BadInput if Farlook does not know it.
const Game& game_of_version(const Knowledge& knowledge, std::string_view title, std::string_view version);

/// Reads that, also as a web page, a ttyrec or a saved hero, in UTF-8, UTF-16 or Windows-1252. Without a `game`, the
/// one that the text names is used, or else the default. Throws BadInput also for a damaged or newer saved hero, and
/// for what is no text.
Hero read_hero(const Knowledge& knowledge, std::string_view bytes, const Game* game = nullptr);

/// Whether nothing was understood, or so little that the text is about something else.
bool is_blank(const Hero& hero);

} // namespace farlook
