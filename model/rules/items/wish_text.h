#pragma once

#include "model/reading/items/item_line.h"

namespace farlook::rules {

/// What a wish asks for.
struct WishText {
    const ItemKind* kind = nullptr;
    int count = 1;
    std::optional<int> enchantment;
    std::optional<CurseStatus> curse_status;
    bool erodeproof = false;
    bool greased = false;
};

bool is_covered_by_wish(const ItemKind& kind);

/// Throws BadInput for "text" if it is not a wish that the rule can answer.
WishText read_wish(const Game& game, const std::string& text);

} // namespace farlook::rules
