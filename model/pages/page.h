#pragma once

#include "model/game/knowledge.h"

/// Turns the knowledge base into documents. Whatever takes `cancelled` runs rules, and throws Cancelled once it is set.
namespace farlook::pages {

/// The page on an article, item, monster or artifact, by name or alias. A name that only other games have, or that
/// nothing has, throws NotFound with those games or the nearest name. An article that was written only for other games
/// gives a page that says so.
doc::Document page(const Knowledge& knowledge, const Game& game, std::string_view name,
                   const std::atomic<bool>* cancelled = nullptr);

} // namespace farlook::pages
