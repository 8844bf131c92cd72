#pragma once

#include "model/chance/distribution.h"
#include "model/game/item.h"

#include <array>
#include <string>
#include <vector>

namespace farlook::prices {

/// What a new item may hide besides its kind. Only armor and weapons keep their enchantment here.
struct Condition {
    int enchantment = 0;
    CurseStatus curse_status = CurseStatus::Uncursed;

    auto operator<=>(const Condition&) const = default;
};

/// How the game makes random items.
class ItemGeneration {
public:
    explicit ItemGeneration(const Game& game);

    /// The chance that a random item outside Gehennom is of that kind.
    Fraction share(const ItemKind& kind) const;
    const Distribution<Condition>& conditions(const ItemKind& kind) const;
    /// False for tools, whose curse statuses are merely taken to be equally likely.
    static bool knows_curse_odds(const ItemKind& kind);
    bool is_usually_cursed(const ItemKind& kind) const;

private:
    const Game* game_;
    std::array<long, static_cast<std::size_t>(ItemClass::Other) + 1> class_totals_{};
    std::vector<std::string> usually_cursed_;
};

} // namespace farlook::prices
