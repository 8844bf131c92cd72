#include "model/mechanics/harm/item_destruction.h"

namespace farlook {

Exposure Exposure::outright(DamageKind kind, int damage) {
    return {kind,
            {{ItemClass::Scroll, {}},
             {ItemClass::Spellbook, {}},
             {ItemClass::Potion, {}},
             {ItemClass::Ring, {}},
             {ItemClass::Wand, {}}},
            {},
            damage};
}

Exposure Exposure::to_ray(DamageKind kind, int damage) {
    const Odds third{1, 3};
    return {kind,
            {{ItemClass::Potion, third},
             {ItemClass::Scroll, third},
             {ItemClass::Spellbook, {1, 5}},
             {ItemClass::Food, {}},
             {ItemClass::Wand, third},
             {ItemClass::Ring, third}},
            third,
            damage};
}

Exposure Exposure::to_monster(DamageKind kind, int damage, int level) {
    const Odds odds{level, 20};
    return {kind,
            {{ItemClass::Scroll, odds},
             {ItemClass::Potion, odds},
             {ItemClass::Spellbook, {level, 25}},
             {ItemClass::Wand, odds},
             {ItemClass::Ring, odds}},
            odds,
            damage};
}

} // namespace farlook
