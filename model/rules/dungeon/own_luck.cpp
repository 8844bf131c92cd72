#include "model/rules/dungeon/own_luck.h"

#include <algorithm>

namespace farlook::rules {

LuckParts luck_parts(const Given& given) {
    constexpr int item_bonus = 3;
    long balance = 0;
    bool has_stone = false;
    for (const Item& item : given.items("carrying")) {
        has_stone = has_stone || item.is("luckstone");
        if (item.is("luckstone") || (item.artifact != nullptr && item.artifact->carried.has(Property::Luck))) {
            balance += item.cursed() ? -item.quantity : item.quantity;
        }
    }
    const int total = given.integer("luck");
    if (balance == 0 && !has_stone) {
        const int own = std::clamp(total, -most_own_luck, most_own_luck);
        return {own, total - own};
    }
    const int bonus = balance < 0 ? -item_bonus : item_bonus;
    if (const int possible = std::clamp(total, bonus - most_own_luck, bonus + most_own_luck); possible != total) {
        Given::refuse("luck", "Luck cannot be " + std::to_string(total) +
                                  " with the luck items carried; the nearest is " + std::to_string(possible));
    }
    return {total - bonus, bonus};
}

} // namespace farlook::rules
