#pragma once

#include "model/game/game.h"

#include <string_view>
#include <vector>

namespace farlook::prices {

/// The classes that have kinds to identify by price.
const std::vector<ItemClass>& priced_classes();
/// Takes "scroll", "scrolls" or "?". Throws BadInput with the nearest.
ItemClass parse_item_class(std::string_view text);
/// Reads a comma-separated list of kinds; given a class, "identify" will do for "scroll of identify".
std::vector<const ItemKind*> parse_known_kinds(const Game& game, ItemClass item_class, std::string_view text);

/// Whether it is made at random, has an unidentified appearance, and is covered by the shop rule.
bool is_identified_by_price(const ItemKind& kind);
/// Throws Unsupported if Farlook has not read that game's shops.
void require_prices(const Game& game);

} // namespace farlook::prices
