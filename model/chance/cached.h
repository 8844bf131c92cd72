#pragma once

#include "model/chance/dice.h"

#include <map>
#include <tuple>
#include <utility>

namespace farlook {

/// Makes `step`, a function of the `Keys` that rolls dice, into one that is explored once for each set of keys and
/// from then on is a single roll. Make it outside a repeat, fold or race, and call it in the step: then a round of
/// blows is worked out once, not once for each number of hit points that it may meet.
template <class... Keys, class Action>
auto cached(Dice& dice, Why why, Action step) {
    using Result = std::invoke_result_t<Action, const Keys&...>;
    using Known = std::map<std::tuple<Keys...>, Distribution<Result>>;
    return [&dice, why = std::move(why), step = std::move(step),
            known = std::make_shared<Known>()](const Keys&... keys) -> Result {
        if (dice.playing()) {
            return step(keys...);
        }
        return dice.draw(why, [&]() -> const Distribution<Result>& {
            Distribution<Result>& results = (*known)[{keys...}];
            if (results.empty()) {
                results = dice.explore([&] { return step(keys...); });
            }
            return results;
        });
    };
}

} // namespace farlook
