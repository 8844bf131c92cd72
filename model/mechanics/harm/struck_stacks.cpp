#include "model/mechanics/harm/struck_stacks.h"

#include <algorithm>

namespace farlook {

int roll_stack_limit(Dice& dice, const Exposure& exposure, int stacks) {
    const Why why{tr("How many stacks it strikes"), "item-destruction/rule"};
    return dice.merge(why, [&] {
        if (!dice.chance(exposure.whole.hits, exposure.whole.out_of, {tr("It reaches your pack"), why.source})) {
            return 0;
        }
        const bool one_more =
            dice.chance(exposure.damage % 5, 5, {tr("The damage left over strikes one more"), why.source});
        return std::min({exposure.damage / 5 + (one_more ? 1 : 0), 20, stacks});
    });
}

std::vector<const Possession*> struck_in_order(Dice& dice, const std::vector<const Possession*>& stacks, int limit) {
    const Why why{tr("Which stacks are struck"), "item-destruction/rule"};
    return dice.merge(why, [&] {
        std::vector<const Possession*> listed(stacks.begin(), stacks.begin() + limit);
        for (auto index = listed.size(); index < stacks.size(); ++index) {
            const auto place = static_cast<std::size_t>(dice.uniform(0, static_cast<int>(index) - 1, why));
            if (place < listed.size()) {
                listed[place] = stacks[index];
            }
        }
        return listed;
    });
}

bool is_struck(Dice& dice, std::size_t index, int picks, int limit) {
    const auto before = static_cast<long>(index);
    return dice.chance(picks, before >= limit ? before : before + 1,
                       {tr("The stack is struck"), "item-destruction/rule"});
}

} // namespace farlook
