#pragma once

#include "model/game/knowledge.h"

namespace farlook {
struct Hero;
} // namespace farlook

/// Turns the knowledge base into documents. Whatever takes `cancelled` runs rules, and throws Cancelled once it is set.
namespace farlook::pages {

class FactSheets;

/// The page on an article, item, monster or artifact, by name or alias. A name that only other games have, or that
/// nothing has, throws NotFound with those games or the nearest name. An article that was written only for other games
/// gives a page that says so. A caller that makes many pages passes the game's `sheets`, which are then read only once.
/// A monster's figures are those against `hero`, if she is of that game.
doc::Document page(const Knowledge& knowledge, const Game& game, std::string_view name,
                   const std::atomic<bool>* cancelled = nullptr, std::shared_ptr<const FactSheets> sheets = {},
                   std::shared_ptr<const Hero> hero = {});

} // namespace farlook::pages
