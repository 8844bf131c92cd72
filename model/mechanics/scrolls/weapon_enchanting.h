#pragma once

#include "model/game/game.h"
#include "model/mechanics/scrolls/enchanted.h"

namespace farlook {

/// A scroll of enchant weapon on a wielded weapon or weapon-tool.
class WeaponEnchanting {
public:
    static constexpr int safe_limit = 5;

    WeaponEnchanting(const Game& game, const Artifact* artifact, CurseStatus scroll);

    Enchanted read(Dice& dice, Enchanted weapon) const;
    Enchanted read_confused(Dice& dice, Enchanted weapon) const;
    bool cursed() const { return scroll_ == CurseStatus::Cursed; }

private:
    bool evaporates(Dice& dice, const Enchanted& weapon) const;
    Enchanted reshaped(Dice& dice, Enchanted weapon) const;

    const Artifact* artifact_;
    const ItemKind* tooth_;
    const ItemKind* crysknife_;
    CurseStatus scroll_;
    bool names_the_tooth_;
};

} // namespace farlook
