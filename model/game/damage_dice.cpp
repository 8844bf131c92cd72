#include "model/game/damage_dice.h"

namespace farlook {

void DamageDice::add(Roll roll) {
    for (Roll& known : rolls) {
        if (known.sides == roll.sides) {
            known.count += roll.count;
            return;
        }
    }
    rolls.push_back(roll);
}

int DamageDice::least() const {
    int sum = flat;
    for (const Roll& roll : rolls) {
        sum += roll.count;
    }
    return sum;
}

int DamageDice::most() const {
    int sum = flat;
    for (const Roll& roll : rolls) {
        sum += roll.count * roll.sides;
    }
    return sum;
}

std::string DamageDice::text() const {
    std::string text;
    for (const Roll& roll : rolls) {
        text += (text.empty() ? "" : "+") + std::to_string(roll.count) + 'd' + std::to_string(roll.sides);
    }
    if (flat != 0 || text.empty()) {
        text += (flat > 0 && !text.empty() ? "+" : "") + std::to_string(flat);
    }
    return text;
}

} // namespace farlook
